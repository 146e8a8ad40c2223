draw_self();
gpu_set_blendmode(bm_add);
draw_sprite_ext(spr_glow, 0, x, y - 15, 1, 1, 0, #ff9a45, 0.55 + flicker);
draw_sprite_ext(spr_glow, 0, x, y + 5, 1, 0.25, 0, #ff9a45, 0.35 + flicker);
gpu_set_blendmode(bm_normal);
