image_index = irandom(image_number - 1);
