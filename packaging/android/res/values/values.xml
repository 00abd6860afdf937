<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="ink">#14262C</color>
  <color name="moss">#2F7D4F</color>
  <!-- A number, as Debian's tools know neither fontWeightAdjustment (0x10000000) nor assetsPaths (0x80000000). -->
  <integer name="every_config_change">0xD000FFFF</integer>
  <style name="Theme" parent="android:Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/ink</item>
    <item name="android:statusBarColor">@color/ink</item>
    <item name="android:navigationBarColor">@color/ink</item>
    <item name="android:defaultFocusHighlightEnabled">false</item>
  </style>
</resources>
