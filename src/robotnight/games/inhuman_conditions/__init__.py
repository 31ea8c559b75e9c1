"""Inhuman Conditions, by Cory O'Brien and Tommy Maranges. This folder is under CC BY-NC-SA 4.0: see LICENSE.md."""
