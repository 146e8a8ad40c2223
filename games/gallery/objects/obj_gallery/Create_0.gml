letters = font_add_sprite_ext(spr_letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_", false, 1);
draw_set_font(letters);
