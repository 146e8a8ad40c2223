pieces = array_filter(pieces, function(_piece) {
    return _piece.update();
});
