phase = x;
flicker = 0;
