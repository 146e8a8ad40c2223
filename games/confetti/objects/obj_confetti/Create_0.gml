pieces = [];

scatter = function(_x, _y) {
    repeat (CONFETTI_PER_CHERRY) array_push(pieces, new Confetto(_x, _y));
};
