import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  lines: `
    [sign(-0.2), sign(0), sign(0.000001), sign(true)]
    [abs(-3.5), abs(-infinity), abs(int64(-4))]
    abs("far")
    [round(2.5), round(-3.5), round(0.49999), round(1000000.5)]
    [floor(-0.1), floor(2.9999999), ceil(-0.9), ceil(3.0000001)]
    floor(undefined)
    [frac(-2.75), frac(5), frac(infinity)]
    [clamp(5, 0, 3), clamp(-1, 0, 3), clamp(2, 3, 0)]
    clamp(undefined, 0, 1)
    [min(3, -1, 2), max(0.5), max(-infinity, -9)]
    max(1, "7")
    max([1, 2])
    [mean(1, 2, 6), median(5, 1, 9), median(1, 2, 3, 4)]
    [lerp(10, 20, 0.25), lerp(10, 20, -1), lerp(3, 3, 7)]
    var v = 0; repeat (200) v = lerp(v, 100, 0.1); => [v == 100, floor(v)]
    [power(2, 10), power(9, 0.5), power(0, 0), power(2, -2)]
    power(-8, 1 / 3)
    [sqr(-1.5), sqrt(2), sqrt(0)]
    sqrt(-1)
    [exp(1), ln(10), log2(1024), log10(0.001), logn(3, 81)]
    ln(0)
    [sin(pi), cos(pi / 2), tan(pi / 4), sin(100000)]
    [dsin(30), dcos(-120), dtan(45), dcos(90) == 0]
    [arcsin(1), arccos(-1), arctan(2), arctan2(0, -1), arctan2(0, 0)]
    [darcsin(0.5), darccos(0.5), darctan(-1), darctan2(-1, -1)]
    arccos(1.000001)
    arcsin(2)
    [degtorad(540), radtodeg(-1)]
    [point_direction(0, 0, 3, -4), point_direction(5, 5, 5, 5), point_direction(0, 0, -1, 0), point_direction(0, 0, 1000, 0.001)]
    [point_distance(1, 1, 4, 5), point_distance(0.1, 0.2, 1000.3, 77.7), point_distance_3d(0, 0, 0, 1, 2, 2)]
    [lengthdir_x(5, 90), lengthdir_y(5, 90), lengthdir_x(-3, 405), lengthdir_y(0.00001, 30)]
    [floor(lengthdir_x(10, 60)), floor(lengthdir_y(10, 210)), sign(lengthdir_x(4, 270))]
    [angle_difference(10, 350), angle_difference(180, 0), angle_difference(0, 180), angle_difference(-725.5, 1)]
    [dot_product(1, 2, 3, 4), dot_product_3d(1, 2, 3, 4, 5, 6), dot_product_normalised(1, 0, 5, 5), dot_product_3d_normalised(1, 0, 0, 1, 2, 2)]
    dot_product_normalised(0, 0, 1, 1)
    random_set_seed(2024); => [random(1), random(-10), random(0), random_get_seed()]
    random_set_seed(7); => [irandom(9), irandom(0), irandom(-5), irandom(2.9)]
    random_set_seed(7); => [random_range(-2, 2), random_range(5, 1), random_range(3, 3), random(1)]
    random_set_seed(-1); => [irandom_range(1, 6), irandom_range(6, 1), irandom_range(-1.5, 1.5), irandom_range(0, 10000000000)]
    random_set_seed(3.9); => [choose("a", "b", "c"), choose(1), choose([1], undefined)]
    irandom("many")
    var old = math_get_epsilon(); math_set_epsilon(0.01); var r = [0.1 == 0.105, sign(0.005), 1 < 1.005]; math_set_epsilon(old); => r
    var a = -7, b = 2; => [a mod b, a div b, 7.5 mod b, a / b]
    var z = 0; => 1 / z
    var z = 0; => 1 mod z
  `,
});
