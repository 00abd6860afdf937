# shellcheck shell=bash
# Sourced by the scripts beside it. It moves to the project's root and makes $WORK.

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/common.sh"
make_work_folder

# Compiles the stand-ins for Android, and the app's Java against them, into $PHONE. The app's
# library belongs in $PHONE/lib/libgame.so.
build_phone() {
    [ "$(uname -m)" = x86_64 ] || fail "the stand-ins are for x86-64 only"
    need default-jdk-headless:javac gcc:gcc libegl-dev:/usr/include/EGL/egl.h libgles-dev:/usr/include/GLES2/gl2.h \
        libegl-mesa0:/usr/share/doc/libegl-mesa0 libgl1-mesa-dri:/usr/share/doc/libgl1-mesa-dri
    export PHONE=$WORK/phone
    local system=tests/android/system lib=$PHONE/lib jdk
    jdk=$(dirname "$(dirname "$(realpath "$(command -v javac)")")")
    mkdir -p "$lib"

    local compile=(gcc -shared -fPIC -O1 -Wall -Wextra -Wno-unused-parameter -Werror '-Wl,--no-as-needed,-Bsymbolic')
    "${compile[@]}" -o "$lib/libc.so" $system/native/libc.c -lm
    "${compile[@]}" -o "$lib/libandroid.so" -I"$jdk/include" -I"$jdk/include/linux" $system/native/{android,egl}.c -l:libEGL.so.1
    ln -s libc.so "$lib/libm.so"
    ln -s libc.so "$lib/libdl.so"
    ln -s libandroid.so "$lib/liblog.so"
    ln -s libandroid.so "$lib/libEGL.so"

    find $system/java packaging/android/java -name '*.java' \
        -exec javac -encoding UTF-8 -Xlint:all -Werror -d "$PHONE/classes" {} +
}
