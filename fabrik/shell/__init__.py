"""All that is round the game: menus, settings, controls and saves. It opens no window."""
