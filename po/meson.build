translations = i18n.gettext('tranzakt', preset: 'glib')[0]
