phase++;
flicker = 0.12 + 0.05 * dsin(phase * 7) + 0.03 * dsin(phase * 19);
