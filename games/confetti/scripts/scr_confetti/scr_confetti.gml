#macro CONFETTI_PER_CHERRY 10

/// A particle with no particle system: a red circle that flies out, slows and shrinks.
function Confetto(_x, _y) constructor {
    var _heading = random(360);
    var _pace = random_range(1, 2.6);
    x = _x;
    y = _y;
    across = lengthdir_x(_pace, _heading);
    down = lengthdir_y(_pace, _heading);
    radius = random_range(2.5, 4.5);
    colour = merge_colour(#c4123c, #ff4a4a, random(1));

    /// Returns whether it is still there.
    static update = function() {
        x += across;
        y += down;
        across *= 0.92;
        down *= 0.92;
        radius -= 0.035;
        return radius > 0.5;
    };

    static draw = function() {
        draw_circle_colour(x, y, radius, colour, colour, false);
    };
}
