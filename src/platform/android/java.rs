//! Calling the methods of the Java `App`.

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jmethodID, jobject, jvalue};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};
use std::ffi::CStr;

/// Calls a function of the JNI's table. All of them are always there.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("the JNI is complete")($env $(, $argument)*)
    };
}

/// A method's name and signature. The packaging test finds each of these in the compiled Java.
#[derive(Clone, Copy)]
pub struct Method(&'static CStr, &'static CStr);

pub const PAGE: Method = Method(c"page", c"()Ljava/lang/String;");
pub const SET_PAGE: Method = Method(c"setPage", c"(Ljava/lang/String;)V");
pub const LANGUAGE: Method = Method(c"language", c"()Ljava/lang/String;");
pub const DOTS_PER_INCH: Method = Method(c"dotsPerInch", c"()I");
pub const COPY: Method = Method(c"setClipboardText", c"(Ljava/lang/String;)V");
pub const SHARE: Method = Method(c"share", c"(Ljava/lang/String;)V");
pub const ANIMATES: Method = Method(c"animates", c"()I");
pub const PASTE: Method = Method(c"getClipboardText", c"()Ljava/lang/String;");
pub const TYPE_AT: Method = Method(c"typeAt", c"(IIIIZ)V");
pub const KEEP_DRAGS: Method = Method(c"keepDrags", c"([I)V");
pub const CHOOSE_FILE: Method = Method(c"chooseFile", c"(Ljava/lang/String;)V");
pub const WRITE_SOUND: Method = Method(c"writeSound", c"([SI)I");
pub const END_SOUND: Method = Method(c"endSound", c"()V");
pub const RESTART: Method = Method(c"restart", c"()V");
pub const EXIT: Method = Method(c"exit", c"()V");

/// A value for Java.
pub enum Argument<'a> {
    Bool(bool),
    Int(i32),
    Ints(&'a [i32]),
    Text(&'a str),
    Samples(&'a [i16]),
}

/// Each call gives `None` if the method throws. A thread that has made a call must never end,
/// so only the main, game and sound threads do.
impl Method {
    pub fn run(self, arguments: &[Argument]) -> Option<()> {
        // SAFETY: `invoke` checks the signature's result, and passes a live method and arguments.
        self.invoke(arguments, "V", |env, this, method, values| unsafe {
            jni!(env, CallVoidMethodA, this, method, values);
            Some(())
        })
    }

    pub fn int(self, arguments: &[Argument]) -> Option<i32> {
        // SAFETY: as in `run`.
        self.invoke(arguments, "I", |env, this, method, values| unsafe {
            Some(jni!(env, CallIntMethodA, this, method, values))
        })
    }

    pub fn text(self) -> Option<String> {
        // SAFETY: as in `run`. After an exception the result is not looked at.
        self.invoke(&[], "Ljava/lang/String;", |env, this, method, values| unsafe {
            let text = jni!(env, CallObjectMethodA, this, method, values);
            if jni!(env, ExceptionCheck) == 0 { string(env, text) } else { None }
        })
    }

    fn invoke<T>(
        self,
        arguments: &[Argument],
        result: &str,
        call: impl FnOnce(*mut JNIEnv, jobject, jmethodID, *const jvalue) -> Option<T>,
    ) -> Option<T> {
        let kinds: String = arguments.iter().map(Argument::kind).collect();
        assert_eq!(self.1.to_bytes(), format!("({kinds}){result}").as_bytes());
        // SAFETY: miniquad sets `ACTIVITY`, to the app, before it starts the games, and the
        // arguments have just been checked against the signature.
        unsafe {
            let env = attach_jni_env();
            // A thread that never returns to Java must free its own references.
            jni!(env, PushLocalFrame, 8);
            let class = jni!(env, GetObjectClass, ACTIVITY);
            let method = jni!(env, GetMethodID, class, self.0.as_ptr(), self.1.as_ptr());
            let answer = if method.is_null() {
                None
            } else {
                let values: Vec<_> = arguments.iter().map(|it| it.to_java(env)).collect();
                call(env, ACTIVITY, method, values.as_ptr())
            };
            let has_thrown = jni!(env, ExceptionCheck) != 0;
            if has_thrown {
                // The log is the only place for it.
                jni!(env, ExceptionDescribe);
                jni!(env, ExceptionClear);
            }
            jni!(env, PopLocalFrame, std::ptr::null_mut());
            answer.filter(|_| !has_thrown)
        }
    }
}

impl Argument<'_> {
    /// Its type as a signature spells it.
    fn kind(&self) -> &'static str {
        match self {
            Self::Bool(_) => "Z",
            Self::Int(_) => "I",
            Self::Ints(_) => "[I",
            Self::Text(_) => "Ljava/lang/String;",
            Self::Samples(_) => "[S",
        }
    }

    /// # Safety
    /// `env` must be this thread's.
    unsafe fn to_java(&self, env: *mut JNIEnv) -> jvalue {
        // SAFETY: each length is that of the data beside it.
        unsafe {
            match *self {
                Self::Bool(flag) => jvalue { z: flag.into() },
                Self::Int(i) => jvalue { i },
                Self::Ints(numbers) => {
                    let length = numbers.len() as i32;
                    let array = jni!(env, NewIntArray, length);
                    jni!(env, SetIntArrayRegion, array, 0, length, numbers.as_ptr());
                    jvalue { l: array }
                }
                Self::Text(text) => {
                    let units: Vec<u16> = text.encode_utf16().collect();
                    jvalue { l: jni!(env, NewString, units.as_ptr(), units.len() as i32) }
                }
                Self::Samples(samples) => {
                    let length = samples.len() as i32;
                    let array = jni!(env, NewShortArray, length);
                    jni!(env, SetShortArrayRegion, array, 0, length, samples.as_ptr());
                    jvalue { l: array }
                }
            }
        }
    }
}

/// Reads a string as UTF-16. miniquad takes the JNI's "UTF-8" for the real thing, and panics on
/// an emoji.
///
/// # Safety
/// `env` must be this thread's, and `text` null or a string.
pub unsafe fn string(env: *mut JNIEnv, text: jobject) -> Option<String> {
    // SAFETY: the buffer has the string's length.
    (!text.is_null()).then(|| unsafe {
        let length = jni!(env, GetStringLength, text);
        let mut units = vec![0; length as usize];
        jni!(env, GetStringRegion, text, 0, length, units.as_mut_ptr());
        String::from_utf16_lossy(&units)
    })
}
