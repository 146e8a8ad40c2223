// What GameMaker declares for every shader. Games use these names, so they are GameMaker's.

export const vertexPreamble = `#define LOWPREC lowp
#define MATRIX_VIEW 0
#define MATRIX_PROJECTION 1
#define MATRIX_WORLD 2
#define MATRIX_WORLD_VIEW 3
#define MATRIX_WORLD_VIEW_PROJECTION 4
#define MATRICES_MAX 5
#define MAX_VS_LIGHTS 8
uniform mat4 gm_Matrices[MATRICES_MAX];
uniform bool gm_LightingEnabled;
uniform bool gm_VS_FogEnabled;
uniform float gm_FogStart;
uniform float gm_RcpFogRange;
uniform vec4 gm_AmbientColour;
uniform vec4 gm_Lights_Direction[MAX_VS_LIGHTS];
uniform vec4 gm_Lights_PosRange[MAX_VS_LIGHTS];
uniform vec4 gm_Lights_Colour[MAX_VS_LIGHTS];
float CalcFogFactor(vec4 point) {
  return gm_VS_FogEnabled ? ((gm_Matrices[MATRIX_WORLD_VIEW] * point).z - gm_FogStart) * gm_RcpFogRange : 0.0;
}
vec4 DoDirLight(vec3 facing, vec4 light, vec4 tint) {
  return tint * max(min(dot(facing, light.xyz), light.w), 0.0);
}
vec4 DoPointLight(vec3 point, vec3 facing, vec4 light, vec4 tint) {
  float gap = distance(point, light.xyz);
  if (light.w == 0.0 || gap > light.w) return vec4(0.0);
  return tint * max(dot(facing, point - light.xyz), 0.0) * light.w / (gap * gap);
}
vec4 DoLighting(vec4 tint, vec4 point, vec3 facing) {
  if (!gm_LightingEnabled) return tint;
  vec3 worldPoint = (gm_Matrices[MATRIX_WORLD] * point).xyz;
  vec3 worldFacing = normalize((gm_Matrices[MATRIX_WORLD] * vec4(facing, 0.0)).xyz);
  vec3 lit = vec3(0.0);
  for (int n = 0; n < MAX_VS_LIGHTS; n++) {
    lit += DoDirLight(worldFacing, gm_Lights_Direction[n], gm_Lights_Colour[n]).rgb;
    lit += DoPointLight(worldPoint, worldFacing, gm_Lights_PosRange[n], gm_Lights_Colour[n]).rgb;
  }
  return vec4(min(lit * tint.rgb + gm_AmbientColour.rgb, 1.0), tint.a);
}
#define _YY_GLSLES_ 1
`;

export const fragmentPreamble = `precision mediump float;
#define LOWPREC lowp
uniform sampler2D gm_BaseTexture;
uniform bool gm_PS_FogEnabled;
uniform vec4 gm_FogColour;
uniform bool gm_AlphaTestEnabled;
uniform float gm_AlphaRefValue;
void DoAlphaTest(vec4 pixel) {
  if (gm_AlphaTestEnabled && pixel.a <= gm_AlphaRefValue) discard;
}
void DoFog(inout vec4 pixel, float amount) {
  pixel = gm_PS_FogEnabled ? mix(pixel, gm_FogColour, clamp(amount, 0.0, 1.0)) : pixel;
}
#define _YY_GLSLES_ 1
`;
