draw_sprite(spr_sign, 0, 6, 5);
draw_set_font(digits);
draw_text_colour(28, 11, string_replace_all(string_format(cherries, 3, 0), " ", "0"), #6c1030, #6c1030, #6c1030, #6c1030, 1);
