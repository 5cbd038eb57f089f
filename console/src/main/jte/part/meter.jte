@param int percent
<span class="meter ${percent >= 100 ? "bad" : percent >= 90 ? "warn" : "calm"}">
  <svg aria-hidden="true"><rect class="track" width="100%" height="100%"/><rect class="used" width="${Math.min(percent, 100)}%" height="100%"/></svg>
  <span>${percent}%</span>
</span>
