import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function parts(d) { return [date_get_year(d), date_get_month(d), date_get_day(d), date_get_hour(d), date_get_minute(d), date_get_second(d)]; }
  function day(a, b, c) { return date_create_datetime(a, b, c, 0, 0, 0); }
  function digits(n) { return string_format(n, 0, 15); }
  function fine(a) { var r = ""; for (var i = 0; i < array_length(a); i++) r += string_replace_all(string_format(a[i], 0, 8), "-0.00000000", "0.00000000") + " "; return string_replace_all(r, ".00000000", ""); }`;

const setup = `
  d = date_create_datetime(2020, 1, 31, 13, 45, 30);`;

const lines = `
  floor(v("2.5")) | ceil(v("2.5")) | round(v("2.5")) | abs(v("-3")) | sign(v("-3")) | frac(v("2.5")) | sqr(v("2"))
    | sqrt(v("4")) | power(v("2"), 2) | sin(v("0")) | lerp(v("1"), 2, 0.5) | clamp(v("5"), 1, 2) | mean(v("1"), 3)
    | median(v("1"), 3, 2) | point_distance(v("3"), 0, 0, 4) | irandom(v("0")) | floor(v(undefined))
    | abs(v(undefined)) | round(v(undefined)) | sign(v(undefined))
  max(1, v("5")) | max(v("1"), 5) | min(v("1"), 5) | max(v("a"), v("b")) | min(v("b"), v("a")) | max(v("a"), 1)
    | max(1, v("a")) | max(v(undefined), 1) | max(1, v(undefined)) | max(v(int64(1)), 0) | max(v(true), 0)
    | max(v(NaN), 1) | max(1, v(NaN)) | min(v(NaN), 1) | min(1, v(NaN)) | max(v(1), int64(1)) | max(v(1), 1.000001)
    | min(v(1.000001), 1) | max([1], 1) | max(obj_probe, -1) | min(v(3))
  clamp(v(5), 3, 1) | clamp(v(0), 3, 1) | clamp(v(2), 3, 1) | clamp(v(NaN), 1, 2) | clamp(v(int64(2)), 1, 3)
    | clamp(v(undefined), 1, 2) | median(v(1), 2) | median(v(4), 1, 3, 2) | mean(v(1), 2) | lerp(v(1), 3, 2)
    | sign(v(0.000001)) | sign(v(NaN)) | frac(v(-2.5)) | frac(v(infinity)) | abs(v(int64(-3))) | floor(v(int64(3)))
    | round(v(int64(3))) | ceil(v(true)) | floor(v(0.9999999)) | ceil(v(1.0000001)) | round(v(4503599627370497.0))
    | floor(v(infinity))
  sqrt(v(-1)) | sqrt(v(NaN)) | ln(v(0)) | ln(v(-1)) | log2(v(0)) | log10(v(-1)) | logn(v(1), 5) | logn(v(2), 8)
    | power(v(-8), 1 / 3) | power(v(0), 0) | power(v(0), -1) | exp(v(1000)) | arcsin(v(1.1)) | arccos(v(-1.000001))
    | darcsin(v(2)) | darccos(v(1.000001)) | arctan2(v(0), 0) | darctan2(v(0), -1) | darctan(v(infinity))
    | dtan(v(90)) > 1000000 | sqr(v(int64(3)))
  digits(sin(v(1))) | digits(cos(v(1))) | digits(tan(v(1))) | digits(dsin(v(30))) | digits(dcos(v(90)))
    | digits(dtan(v(45))) | digits(arctan(v(0.3))) | digits(arctan2(v(1), 3)) | digits(darcsin(v(0.3)))
    | digits(darctan2(v(1), 3)) | digits(degtorad(v(1))) | digits(radtodeg(v(1))) | digits(exp(v(1)))
    | digits(ln(v(3))) | digits(lerp(v(0.1), 0.7, 0.3)) | digits(mean(v(0.1), 0.7))
  digits(dot_product(v(0.1), 0.2, 0.3, 0.4)) | digits(dot_product_3d(v(0.1), 0.2, 0.3, 0.4, 0.5, 0.6))
    | digits(dot_product_normalised(v(0.1), 0.2, 0.3, 0.4)) | dot_product_normalised(v(0), 0, 1, 1)
    | digits(point_distance_3d(v(0.1), 0.2, 0.3, 1.4, 2.5, 3.6)) | digits(point_direction(v(0), 0, 3, 1))
    | digits(point_distance(v(0.1), 0, 3, 1)) | digits(lengthdir_x(v(7.3), 33.3)) | digits(lengthdir_y(v(7.3), 1033.3))
    | lengthdir_x(v(5), 90) | point_direction(v(1), 1, 1, 1) | digits(point_direction(v(0), 0, 100000, 0.01))
  angle_difference(v(180), 0) | angle_difference(v(0), 180) | angle_difference(v(-540), 0)
    | angle_difference(v(10), 350) | digits(angle_difference(v(10.1), 725.3)) | angle_difference(v(-1000), 1000)
    | digits(angle_difference(v(0.001), 0))
  math_get_epsilon() * 1000 | math_set_epsilon(0.1) | v(1) == v(1.05) | sign(v(0.05)) | floor(v(0.95))
    | math_set_epsilon(0) | digits(math_get_epsilon()) | v(0.1) + v(0.2) == v(0.3) | math_set_epsilon(-1)
    | digits(math_get_epsilon()) | math_set_epsilon(2) | math_get_epsilon() | math_set_epsilon(0.00001)
  random_set_seed(5); => irandom(-5) | irandom(2.9) | irandom(-0.5) | irandom_range(5, 1) | irandom_range(-2.9, 2.9)
    | random_range(5, 1) | random(-2) | irandom(power(2, 40)) | irandom_range(-power(2, 33), power(2, 33))
    | choose(1, "a", [2]) | random_range(1, 1) | random(1) | random_get_seed() | random_set_seed(-1)
    | random_get_seed() | random(1) | random_set_seed(2.7) | random_get_seed() | random_set_seed(5000000000)
    | random_get_seed() | random(1)
  point_in_triangle(2, 2, 0, 0, 4, 0, 0, 4) | point_in_triangle(0, 2, 0, 0, 4, 0, 0, 4)
    | point_in_triangle(0, 0, 0, 0, 4, 0, 0, 4) | point_in_triangle(4, 0, 0, 0, 4, 0, 0, 4)
    | point_in_triangle(2, 0, 0, 0, 0, 4, 4, 0) | point_in_triangle(1, 1, 0, 0, 2, 2, 4, 4)
    | point_in_circle(1, 0, 0, 0, -2) | point_in_circle(0, 0, 0, 0, 0) | point_in_rectangle(5.000001, 5, 0, 0, 5, 5)
    | point_in_rectangle(5.0000001, 5, 0, 0, 5, 5)
  var r = ""; random_set_seed(1); repeat (150) r += string(rectangle_in_rectangle(irandom(4), irandom(4), irandom(4), irandom(4), irandom(4), irandom(4), irandom(4), irandom(4)));
    => r
  var r = ""; random_set_seed(1); repeat (150) r += string(rectangle_in_rectangle(irandom(3), irandom(3), 3 + irandom(3), 3 + irandom(3), irandom(5), irandom(3), 5 + irandom(3), 3 + irandom(3)));
    => r
  var r = ""; random_set_seed(1); repeat (150) r += string(rectangle_in_circle(irandom(3), irandom(3), 3 + irandom(3), 3 + irandom(3), irandom(8), irandom(8), irandom(6)));
    => r
  rectangle_in_circle(0, 0, 9, 9, 4, 4, 1) | rectangle_in_circle(2, 2, 0, 0, 1, 1, 5)
    | rectangle_in_triangle(0, 0, 9, 9, 1, 1, 3, 1, 1, 3) | rectangle_in_rectangle(0, 0, 9, 9, 1, 1, 3, 3)
  make_colour_rgb(256, -1, 1.9) | make_colour_rgb(300, 0, 0) | make_colour_hsv(300, 255, 255)
    | make_colour_hsv(-10, 300, 128.5) | make_colour_hsv(255, 255, 255) | colour_get_red(-1)
    | colour_get_blue(4294967295) | colour_get_green(256.9) | colour_get_hue(1234567) | colour_get_value(1234567)
    | merge_colour(c_red, c_blue, 1.5) | merge_colour(c_red, c_blue, -0.5) | merge_colour(4278190335, 4294901760, 0.5)
    | typeof(make_colour_rgb(1, 2, 3)) | colour_get_hue(c_red + 65536)
  matrix_build_lookat(0, 0, 0, 0, 0, 0, 0, 1, 0) | matrix_build_lookat(0, 0, 9, 0, 0, 0, 0, 0, 1)
    | fine(matrix_build_projection_ortho(3, 7, 1, 100)) | fine(matrix_build_projection_perspective(3, 7, 1, 100))
    | matrix_build_projection_ortho(0, 7, 1, 1) | matrix_build_identity()
  var m = matrix_build(1.1, 2, 3, 0, 0, 0, 2, 3, 0.7); => fine(matrix_multiply(m, m))
    | fine(matrix_transform_vertex(m, 0.1, 0.2, 0.3)) | matrix_multiply(m, [1]) | matrix_multiply(m, 1)
    | matrix_transform_vertex([1], 0, 0, 0) | matrix_get(7)
  2023.. var m = matrix_build(1.1, 2, 3, 0, 0, 0, 2, 3, 0.7), r = array_create(16); => matrix_inverse(array_create(16))
    | matrix_transform_vertex(m, 1, 2, 3, 0) | matrix_multiply(m, m, r) | r[0]
  var m = matrix_build(1, 0, 0, 0, 0, 0, 2, 2, 2); => matrix_stack_is_empty() | matrix_stack_push(m)
    | matrix_stack_push(matrix_build(5, 0, 0, 0, 0, 0, 1, 1, 1)) | matrix_stack_top() | matrix_stack_pop()
    | matrix_stack_is_empty() | matrix_stack_clear() | matrix_stack_set(m) | matrix_stack_is_empty()
    | matrix_stack_top() | matrix_stack_pop() | matrix_stack_top()
  d | parts(d) | parts(0) | parts(0.75) | parts(1) | parts(100.5) | parts(25568) | parts(-5) | parts(500000)
    | parts(43831.99999999) | date_get_weekday(0) | date_get_week(0) | date_get_day_of_year(0) | date_date_string(0)
    | date_time_string(0.5) | date_days_in_month(0) | date_leap_year(0)
  day(1960, 6, 1) | day(1970, 1, 1) | day(2021, 2, 30) | day(2021, 13, 1) | day(2021, 0, 0) | day(3001, 2, 1)
    | day(2040, 1, 1) | date_create_datetime(2020, 1, 1, 25, 61, 61) | date_create_datetime(2020, 1, 1, -1, 0, 0)
    | day(2020.9, 1.9, 1.9)
  date_valid_datetime(2021, 2, 29, 0, 0, 0) | date_valid_datetime(2020, 2, 29, 0, 0, 0)
    | date_valid_datetime(1969, 2, 1, 0, 0, 0) | date_valid_datetime(2020, 13, 1, 0, 0, 0)
    | date_valid_datetime(2020, 1, 1, 24, 0, 0) | date_valid_datetime(2020, 1, 1, 0, 0, 60)
    | date_valid_datetime(2020, 4, 31, 0, 0, 0) | date_valid_datetime(5000, 4, 3, 0, 0, 0)
    | date_valid_datetime(2020, 4, 0, 0, 0, 0)
  parts(date_inc_month(d, 1)) | parts(date_inc_month(d, -14)) | parts(date_inc_month(d, 1.9))
    | parts(date_inc_year(day(2020, 2, 29), 1)) | parts(date_inc_week(d, 1.5)) | parts(date_inc_day(d, -1.5))
    | parts(date_inc_hour(d, 1.5)) | parts(date_inc_minute(d, 100)) | parts(date_inc_second(d, 29.9))
    | digits(date_inc_second(d, 1)) | date_inc_year(d, -60) | date_inc_day(0, 1)
  var e = date_create_datetime(2021, 7, 4, 1, 2, 3); => date_year_span(d, e) | date_month_span(d, e)
    | date_week_span(e, d) | date_day_span(d, e) | date_hour_span(d, e) | date_minute_span(d, e)
    | date_second_span(d, e) | date_second_span(d, d + 0.000001) | date_compare_date(d, e)
    | date_compare_date(d, d + 0.1) | date_compare_time(d, e) | date_compare_time(d, d + 1)
    | date_compare_datetime(d, d + 0.000001) | date_compare_datetime(e, d) | date_date_of(d) | date_time_of(d)
    | date_is_today(d) | date_is_today(date_current_datetime())
  var r = []; for (var i = 0; i < 9; i++) array_push(r, date_get_week(day(2021, 1, 1 + i)), date_get_week(day(2024, 12, 23 + i)));
    => r | date_get_weekday(d) | date_get_day_of_year(d) | date_get_hour_of_year(d) | date_get_minute_of_year(d)
    | date_get_second_of_year(d) | date_days_in_month(d) | date_days_in_year(d) | date_leap_year(day(2100, 1, 1))
    | date_date_string(d) | date_time_string(d) | date_datetime_string(d) | date_datetime_string(day(2021, 3, 4))
    | date_get_timezone() | date_set_timezone(timezone_utc) | date_get_timezone() | date_set_timezone(7)
    | date_get_timezone()`;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  setup,
  lines,
  game: { scripts: { scr_helpers: helpers } },
});
