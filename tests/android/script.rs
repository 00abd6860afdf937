//! Playing any program's APK by the steps that `tests/android/play` is given.

use crate::support::Phone;

#[test]
#[ignore = "needs tests/android/play"]
fn the_given_steps_are_played() {
    let steps = std::env::var("PHONE_STEPS").expect("run this by tests/android/play");
    let mut phone = Phone::at("");
    for step in steps.lines() {
        println!("{step}");
        match step.split_once(' ').unwrap_or((step, "")) {
            ("tap", name) => phone.tap(&[name]),
            ("see", text) => phone.see(text),
            ("back", "") => phone.back(),
            ("picture", name) => phone.expect_picture(name),
            ("saved", name) => {
                let path = phone.save_path(name);
                phone.process.until(step, |_| path.exists());
            }
            ("restart", "") => {
                phone.home();
                phone.kill_and_restore();
                phone.show();
            }
            _ => panic!("there is no step {step:?}"),
        }
    }
}
