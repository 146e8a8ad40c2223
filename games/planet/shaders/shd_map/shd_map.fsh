// Paints the planet's map, with its clouds in the alpha channel.
varying vec2 v_place;

const float PI = 3.14159265;

// Waves that bend one another, each finer than the last.
float terrain(vec3 point) {
    float height = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 6; octave++) {
        point += 0.7 * sin(point.yzx + 1.3);
        height += weight * dot(sin(point), cos(point.zxy));
        point = point.zxy * 1.9 + 2.0;
        weight *= 0.52;
    }
    return height;
}

void main() {
    float latitude = v_place.y * PI / 2.0;
    vec3 point = vec3(cos(latitude) * vec2(cos(v_place.x * PI), sin(v_place.x * PI)), sin(latitude));
    float height = terrain(point * 2.2) - 0.1;
    vec3 sea = mix(vec3(0.03, 0.14, 0.42), vec3(0.1, 0.5, 0.7), smoothstep(-0.3, 0.0, height));
    vec3 land = mix(vec3(0.2, 0.55, 0.2), vec3(0.7, 0.58, 0.35), smoothstep(0.1, 0.6, height));
    vec3 ground = mix(sea, land, smoothstep(-0.01, 0.01, height));
    float ice = smoothstep(0.9, 0.92, abs(point.z) + 0.1 * height);
    float cloud = smoothstep(0.25, 0.9, terrain(point * vec3(3.0, 3.0, 7.0) + 9.0));
    gl_FragColor = vec4(mix(ground, vec3(0.95), ice), cloud);
}
