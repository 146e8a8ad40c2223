font_delete(digits);
