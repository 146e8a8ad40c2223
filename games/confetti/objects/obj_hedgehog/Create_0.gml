cherries = 0;
digits = font_add_sprite_ext(spr_digits, "0123456789", false, 1);
