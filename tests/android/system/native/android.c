/* Stands in for libandroid.so and liblog.so, and gives the Java class phone.Kernel its functions. */
#define _GNU_SOURCE
#include "window.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define KERNEL(result, name, ...) JNIEXPORT result Java_phone_Kernel_##name(JNIEnv *env, jclass class, ##__VA_ARGS__)
/* Never released: a test's process is short. */
#define TEXT(string) (*env)->GetStringUTFChars(env, string, NULL)
#define NEVER_CALLED(name) \
    void name(void) { \
        fputs(#name " has no stand-in\n", stderr); \
        abort(); \
    }

int __android_log_write(int level, const char *tag, const char *text) {
    return fprintf(stderr, "log: %s\n", text);
}

Window *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
    jfieldID window = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, surface), "window", "J");
    return (Window *)(*env)->GetLongField(env, surface, window);
}

void ANativeWindow_release(Window *window) {}

NEVER_CALLED(AAssetManager_fromJava)
NEVER_CALLED(AAssetManager_open)
NEVER_CALLED(AAsset_close)
NEVER_CALLED(AAsset_getLength64)
NEVER_CALLED(AAsset_read)

/* Without DEEPBIND the library would get the sysconf and strerror_r that the JVM already has. */
KERNEL(void, preload, jstring path) {
    if (!dlopen(TEXT(path), RTLD_NOW | RTLD_DEEPBIND)) {
        fprintf(stderr, "%s\n", dlerror());
        abort();
    }
}

KERNEL(jlong, newWindow) {
    return (jlong)calloc(1, sizeof(Window));
}

KERNEL(void, resizeWindow, jlong window, jint width, jint height) {
    ((Window *)window)->width = width;
    ((Window *)window)->height = height;
}

KERNEL(void, abandonWindow, jlong window) {
    ((Window *)window)->is_abandoned = true;
}

KERNEL(void, loseContext) {
    lose_context();
}

KERNEL(void, writeFrame, jstring path) {
    write_frame(TEXT(path));
}

KERNEL(jint, open, jstring path, jboolean is_for_writing) {
    return open(TEXT(path), is_for_writing ? O_RDWR : O_RDONLY);
}

KERNEL(jint, dup, jint descriptor) {
    return dup(descriptor);
}

KERNEL(void, close, jint descriptor) {
    close(descriptor);
}

KERNEL(void, exit) {
    _exit(0);
}
