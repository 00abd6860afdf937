/*
 * Stands in for libEGL.so. It is Mesa's EGL with no display server, where a window is a pixel buffer.
 * Like Android's, it refuses a window that is abandoned or already connected, and can lose its context.
 * Like some phones', it offers no multisampling.
 */
#include "window.h"

#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MESA(function) ((__typeof__(&function))dlsym(dlopen("libEGL.so.1", RTLD_NOW), #function))
#define GL(function) ((__typeof__(&function))MESA(eglGetProcAddress)(#function))

enum { MAX_ATTRIBUTES = 64, REFRESH_MICROSECONDS = 16000 };

static EGLConfig chosen_config;
static _Atomic bool is_lost;
static _Thread_local EGLint error = EGL_SUCCESS;

/* The latest frame that reached the screen. */
static struct {
    pthread_mutex_t lock;
    int width, height;
    unsigned char *rgba;
} frame = {.lock = PTHREAD_MUTEX_INITIALIZER};

void lose_context(void) {
    is_lost = true;
}

void write_frame(const char *path) {
    FILE *file = fopen(path, "w");
    pthread_mutex_lock(&frame.lock);
    fprintf(file, "P6 %d %d 255\n", frame.width, frame.height);
    for (int pixel = 0; pixel < frame.width * frame.height; pixel++) {
        fwrite(frame.rgba + 4 * pixel, 1, 3, file);
    }
    pthread_mutex_unlock(&frame.lock);
    fclose(file);
}

static void keep_frame(int width, int height) {
    pthread_mutex_lock(&frame.lock);
    frame.width = width;
    frame.height = height;
    frame.rgba = realloc(frame.rgba, 4 * width * height);
    GL(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, frame.rgba);
    pthread_mutex_unlock(&frame.lock);
}

static void make_buffer(EGLDisplay display, Window *window) {
    window->buffer_width = window->width;
    window->buffer_height = window->height;
    EGLint size[] = {EGL_WIDTH, window->buffer_width, EGL_HEIGHT, window->buffer_height, EGL_NONE};
    window->buffer = MESA(eglCreatePbufferSurface)(display, chosen_config, size);
}

/* Notes the outcome of a call for eglGetError, and returns whether it is a success. */
static EGLBoolean conclude(EGLint outcome) {
    error = outcome;
    return outcome == EGL_SUCCESS;
}

EGLint eglGetError(void) {
    EGLint latest = error;
    error = EGL_SUCCESS;
    return latest;
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType native) {
    return MESA(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *found, EGLint room, EGLint *count) {
    EGLint attributes[MAX_ATTRIBUTES];
    int at = 0;
    for (; wanted[at] != EGL_NONE; at += 2) {
        if (wanted[at] == EGL_SAMPLES && wanted[at + 1] > 0) {
            *count = 0;
            return EGL_TRUE;
        }
        attributes[at] = wanted[at];
        attributes[at + 1] = wanted[at] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[at + 1];
    }
    attributes[at] = EGL_NONE;
    return MESA(eglChooseConfig)(display, attributes, found, room, count);
}

/* The surface that it returns is the window itself. */
EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType native, const EGLint *list) {
    Window *window = (Window *)native;
    bool is_free = window && !window->is_abandoned && !window->buffer;
    if (!conclude(is_free ? EGL_SUCCESS : EGL_BAD_NATIVE_WINDOW)) {
        return EGL_NO_SURFACE;
    }
    chosen_config = config;
    make_buffer(display, window);
    return window;
}

EGLBoolean eglDestroySurface(EGLDisplay display, EGLSurface surface) {
    Window *window = surface;
    if (!window) {
        return conclude(EGL_BAD_SURFACE);
    }
    MESA(eglDestroySurface)(display, window->buffer);
    window->buffer = EGL_NO_SURFACE;
    return conclude(EGL_SUCCESS);
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
    if (context && is_lost) {
        return conclude(EGL_CONTEXT_LOST);
    }
    EGLSurface buffer = draw ? ((Window *)draw)->buffer : EGL_NO_SURFACE;
    MESA(eglMakeCurrent)(display, buffer, buffer, context);
    return conclude(MESA(eglGetError)());
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
    Window *window = surface;
    GLenum gl_error = GL(glGetError)();
    if (gl_error != GL_NO_ERROR) {
        fprintf(stderr, "GL error %#x\n", gl_error);
    }
    if (is_lost) {
        return conclude(EGL_CONTEXT_LOST);
    }
    if (window->is_abandoned) {
        return conclude(EGL_BAD_SURFACE);
    }
    keep_frame(window->buffer_width, window->buffer_height);
    usleep(REFRESH_MICROSECONDS);

    /* As on Android, a new size shows only in the buffer that comes after a swap. */
    if (window->buffer_width != window->width || window->buffer_height != window->height) {
        MESA(eglDestroySurface)(display, window->buffer);
        make_buffer(display, window);
        return eglMakeCurrent(display, window, window, MESA(eglGetCurrentContext)());
    }
    return conclude(EGL_SUCCESS);
}
