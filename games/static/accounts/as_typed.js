var e=document.querySelector("#email");e instanceof HTMLInputElement&&e.value!==e.defaultValue&&(e.focus(),e.select(),document.execCommand("insertText",!1,e.defaultValue));
