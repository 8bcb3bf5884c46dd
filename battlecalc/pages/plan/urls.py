"""The page's routes."""

from django.urls import path

from battlecalc.pages.plan import views

urlpatterns = [
    path("plan/", views.plan, name="plan"),
    path("plan/<slug:panel>/", views.ranking, name="plan-ranking"),
]
