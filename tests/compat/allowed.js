// @ts-check
// Newer features that the site uses, each with the reason why a browser without it still plays.
// A name covers those under it: "css.properties.cursor" covers "css.properties.cursor.grab".

/** @type {Record<string, string>} */
export const ALLOWED = {
  "api.CloseWatcher": "Tested for; Back then leaves the page instead of closing a dialog.",
  "api.Element.animate.options_composite_parameter": "A shake replaces a flight instead of adding to it.",
  "api.Element.contextmenu_event": "Only listened for, to cancel it over the cards.",
  "api.Element.touchend_event": "A Mac has no touch screen.",
  "api.Element.touchmove_event": "A Mac has no touch screen.",
  "api.HTMLElement.focus.options_preventScroll_parameter": "The page may scroll to the card that has the focus.",
  "api.HTMLElement.inert": "Covered cards are also reached by a screen reader.",
  "api.Navigator.share": "Tested for; the link is copied instead.",
  "api.TouchEvent": "A Mac has no touch screen.",
  "api.TouchList": "A Mac has no touch screen.",
  "api.Window.appinstalled_event": "Installing is not offered.",
  "api.Window.beforeinstallprompt_event": "Installing is not offered.",
  "css.at-rules.media.forced-colors": "Safari forces no colours.",
  "css.properties.-webkit-tap-highlight-color": "Removes a highlight that the others do not draw.",
  "css.properties.-webkit-touch-callout": "Stops a menu that only an iPhone opens on a long press.",
  "css.properties.accent-color": "Controls keep the browser's colour.",
  "css.properties.color-scheme.only": "Refuses a forced dark theme, which came later.",
  "css.properties.contain-intrinsic-size": "Goes with content-visibility.",
  "css.properties.content-visibility": "The guide is laid out though it is not in view.",
  "css.properties.cursor": "An iPhone has no cursor.",
  "css.properties.forced-color-adjust": "Safari forces no colours.",
  "css.properties.overflow-anchor": "Turns off scroll anchoring, which Safari lacks.",
  "css.properties.overflow.clip": "Follows overflow: hidden.",
  "css.properties.place-self.end": "Used in grids; only flex boxes got it late.",
  "css.properties.text-size-adjust": "Only phones enlarge text.",
  "css.properties.user-select.all": "The text is selected as any other is.",
  "css.selectors.-moz-progress-bar": "Each engine has a rule of its own.",
  "css.selectors.-webkit-progress-bar": "Each engine has a rule of its own.",
  "css.selectors.-webkit-progress-value": "Each engine has a rule of its own.",
  "css.types.length.viewport_percentage_units_small": "Behind @supports, or after the same in vh.",
};
