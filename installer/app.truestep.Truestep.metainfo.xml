<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.truestep.Truestep</id>
  <name>Truestep</name>
  <summary>Fine-tune Hugging Face models</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Truestep fine-tunes language models on your own CPU or GPUs. Set runs up in a form, watch and compare their
      curves, read the examples behind a spike, and export models and summaries.
    </p>
  </description>
  <launchable type="desktop-id">truestep.desktop</launchable>
  <provides>
    <binary>truestep</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
