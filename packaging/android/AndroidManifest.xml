<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="@PACKAGE@">
  <uses-sdk android:minSdkVersion="23" android:targetSdkVersion="36"/>
  <uses-feature android:glEsVersion="0x00020000" android:required="true"/>
  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
  <uses-feature android:name="android.hardware.gamepad" android:required="false"/>
  <application
      android:label="@string/name"
      android:icon="@mipmap/icon"
      android:theme="@style/Theme"
      android:appCategory="game"
      android:extractNativeLibs="true">
    <!-- The games lay themselves out anew, so no change of configuration needs a new activity. -->
    <activity
        android:name="games.igroteka.MainActivity"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="fullUser"
        android:windowSoftInputMode="adjustPan|stateAlwaysHidden"
        android:configChanges="@integer/every_config_change">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
