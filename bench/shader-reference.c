// Times one fragment shader over 1280x720 in the machine's OpenGL ES. Usage: shader-reference SOURCE FILTER
#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { width = 1280, height = 720 };

static void attach(GLuint program, GLenum stage, const char *source) {
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

static GLuint texture(const void *pixels, GLint filter) {
  GLuint name;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return name;
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
  EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  if (count < 3 || !eglInitialize(display, NULL, NULL)) return 1;
  EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
  EGLContext context = eglCreateContext(display, NULL, EGL_NO_CONTEXT, version);
  if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return 1;

  GLuint frame, program = glCreateProgram();
  glGenFramebuffers(1, &frame);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(NULL, GL_NEAREST), 0);
  unsigned *pixels = malloc(width * height * 4);
  for (unsigned at = 0; at < width * height; at++) pixels[at] = at * 2654435761u | 0xff000000u;
  texture(pixels, atoi(arguments[2]) ? GL_LINEAR : GL_NEAREST);

  attach(program, GL_VERTEX_SHADER,
         "attribute vec2 corner; varying vec2 uv; varying vec4 tint;"
         "void main() { uv = corner; tint = vec4(1.0); gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }");
  attach(program, GL_FRAGMENT_SHADER, arguments[1]);
  glLinkProgram(program);
  glUseProgram(program);
  GLfloat corners[] = {0, 0, 1, 0, 0, 1, 1, 1};
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
  glEnableVertexAttribArray(0);
  glViewport(0, 0, width, height);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

  double best = 1e9;
  for (int pass = 0; pass < 20; pass++) {
    double start = milliseconds();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glFinish();
    double taken = milliseconds() - start;
    if (taken < best) best = taken;
  }
  printf("%f %s\n", best, glGetString(GL_RENDERER));
  return glGetError() != GL_NO_ERROR;
}
