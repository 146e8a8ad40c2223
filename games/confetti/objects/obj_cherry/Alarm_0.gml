visible = true;
