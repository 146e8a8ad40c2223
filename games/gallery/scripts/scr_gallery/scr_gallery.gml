#macro MARGIN 24
#macro GAP 6
#macro LABEL_HEIGHT 18

/// A labelled panel: one of `_columns` across the room.
function Panel(_label, _column, _columns, _top, _height) constructor {
    var _pitch = (room_width - 2 * MARGIN + GAP) / _columns;
    label = string_upper(_label);
    left = round(MARGIN + _column * _pitch);
    right = round(MARGIN + (_column + 1) * _pitch) - GAP;
    top = _top;
    bottom = _top + _height;
    x = (left + right) div 2;
    y = (top + bottom - LABEL_HEIGHT) div 2;

    static draw = function() {
        draw_rectangle_colour(left, top, right, bottom - LABEL_HEIGHT, #161a36, #161a36, #1f2447, #1f2447, false);
        draw_set_colour(#2b3160);
        draw_rectangle(left, bottom - LABEL_HEIGHT, right, bottom, false);
        draw_set_colour(#dfe3ff);
        draw_set_halign(fa_center);
        draw_text(x, bottom - 12, label);
    };
}

function draw_heading(_y, _title, _constants) {
    draw_set_halign(fa_left);
    draw_set_colour(c_white);
    draw_text_transformed(MARGIN, _y, _title, 2, 2, 0);
    draw_set_halign(fa_right);
    draw_set_colour(#8a93cf);
    draw_text(room_width - MARGIN, _y + 7, _constants);
}

/// A colour from a sweep of the rainbow.
function rainbow(_index, _count) {
    return make_colour_hsv((235 + 215 * _index / _count) mod 255, 140, 255);
}
