i18n.gettext('handsup', preset: 'glib')
