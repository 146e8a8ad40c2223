pace = 1;
