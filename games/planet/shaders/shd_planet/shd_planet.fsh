// Lights the map: sunshine, a glint on the sea, drifting clouds and a rim of air.
varying vec3 v_point;
varying vec3 v_normal;
varying vec2 v_map;

uniform vec3 u_sun;
uniform vec3 u_eye;
uniform float u_drift;

void main() {
    vec3 normal = normalize(v_normal);
    vec3 sun = normalize(u_sun);
    vec3 eye = normalize(u_eye - v_point);
    vec3 ground = texture2D(gm_BaseTexture, v_map).rgb;
    float cloud = texture2D(gm_BaseTexture, v_map + vec2(u_drift, 0.0)).a;
    float day = smoothstep(-0.15, 0.7, dot(normal, sun));
    float glint = step(ground.g + 0.1, ground.b) * pow(max(dot(reflect(-sun, normal), eye), 0.0), 30.0);
    float rim = pow(1.0 - max(dot(normal, eye), 0.0), 3.0);
    vec3 colour = mix(ground + 0.5 * glint, vec3(1.0), cloud) * (0.08 + 0.92 * day);
    gl_FragColor = vec4(colour + rim * vec3(0.3, 0.55, 1.0) * (0.2 + day), 1.0);
}
