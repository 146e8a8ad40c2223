font_delete(letters);
