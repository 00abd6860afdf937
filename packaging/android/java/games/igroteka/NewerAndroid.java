package games.igroteka;

import android.app.Activity;
import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/** What we use of Android after 6. It goes by reflection, since Debian has only Android 6 to compile against. */
final class NewerAndroid {
    private static final int ANDROID_10 = 29;
    private static final int ANDROID_16 = 36;
    /** OnBackInvokedDispatcher.PRIORITY_DEFAULT, which lets an open keyboard have Back first. */
    private static final int DEFAULT_PRIORITY = 0;

    private NewerAndroid() {}

    /** Keeps the system from taking drags that start in these parts of a view for its Back gesture. */
    static void excludeFromGestures(View view, List<Rect> areas) {
        if (Build.VERSION.SDK_INT < ANDROID_10) {
            return;
        }
        try {
            View.class.getMethod("setSystemGestureExclusionRects", List.class).invoke(view, areas);
        } catch (ReflectiveOperationException failure) {
            // The games can be played without it.
            failure.printStackTrace();
        }
    }

    /** Has the system run an action on Back, and returns true. Before Android 16, Back is a key. */
    static boolean listenForBack(Activity activity, Runnable action) {
        if (Build.VERSION.SDK_INT < ANDROID_16) {
            return false;
        }
        try {
            Class<?> callback = Class.forName("android.window.OnBackInvokedCallback");
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, callback)
                    .invoke(dispatcher, DEFAULT_PRIORITY, implement(callback, action));
            return true;
        } catch (ReflectiveOperationException failure) {
            failure.printStackTrace();
            return false;
        }
    }

    /** An object that runs an action for the one method of an interface. */
    private static Object implement(Class<?> type, final Runnable action) {
        InvocationHandler handler = new InvocationHandler() {
            @Override
            public Object invoke(Object self, Method method, Object[] arguments) throws ReflectiveOperationException {
                if (method.getName().equals("equals")) {
                    return self == arguments[0];
                }
                if (method.getDeclaringClass() == Object.class) {
                    // The system keeps its callbacks in a hash map, and logs their names.
                    return method.invoke(action, arguments);
                }
                action.run();
                return null;
            }
        };
        return Proxy.newProxyInstance(NewerAndroid.class.getClassLoader(), new Class<?>[] {type}, handler);
    }
}
