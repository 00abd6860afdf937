#include <EGL/egl.h>
#include <stdbool.h>

/* A native window. The phone's thread and the game's both use it, and it is never freed. */
typedef struct {
    _Atomic int width, height;
    /* Its Surface has been destroyed. */
    _Atomic bool is_abandoned;
    /* What is drawn on in its place, while EGL is connected to it. */
    EGLSurface buffer;
    int buffer_width, buffer_height;
} Window;

/* Makes every later use of the OpenGL context fail. */
void lose_context(void);

/* Writes the latest frame as a PPM picture, from the bottom row up. */
void write_frame(const char *path);
