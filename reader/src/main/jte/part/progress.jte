<div id="sending" hidden>
  <progress id="sent" max="1" value="0" aria-label="Upload"></progress>
  <p id="sending-note" class="note" role="status"></p>
</div>
<div id="upload-fault" class="notice bad" role="alert" hidden></div>
<noscript><p class="notice bad">Uploads need JavaScript.</p></noscript>
