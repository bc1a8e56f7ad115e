"""Groups, through which staff get their rights."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, Permission
from django.db.models import Q
from django.http import HttpRequest

from freecell_site.lib.large_admin import LargeAdmin

admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    """For superusers alone: whoever may change their own group can give themselves any right."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        """Django makes four permissions for every table, and most of those open nothing here."""
        useful = Q(codename__in=["view_daytotal", "delete_circle", "delete_racename"])
        for model, pages in self.admin_site._registry.items():
            own = Q(
                content_type__app_label=model._meta.app_label,
                content_type__model=model._meta.model_name,
            )
            if isinstance(pages, LargeAdmin):
                useful |= own & ~Q(codename__regex="^(add|delete)_")
            elif model is not Group:
                useful |= own
        kwargs["queryset"] = Permission.objects.filter(useful)
        return super().formfield_for_manytomany(db_field, request, **kwargs)
