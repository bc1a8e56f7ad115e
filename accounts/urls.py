from django.urls import path

from accounts.views import account, login, restore, second_factor

urlpatterns = [
    path("sign-in/", login.sign_in, name="sign-in"),
    path("sign-in/code/", login.code, name="sign-in-code"),
    path("sign-in/link/join/", login.join, name="join-wins"),
    path("sign-in/progress/", login.progress, name="sign-in-progress"),
    path("sign-in/link/", login.link, name="sign-in-link"),
    path("sign-in/app/", second_factor.second_factor, name="second-factor"),
    path("sign-in/app/new/", second_factor.second_factor, {"is_set_up": True}, name="new-app"),
    path("sign-in/recovery-codes/", second_factor.recovery_codes, name="recovery-codes"),
    path("sign-out/", account.sign_out, name="sign-out"),
    path("profile/delete/", account.delete_data, name="delete-data"),
    path("profile/restore/", restore.restore, name="restore"),
]
