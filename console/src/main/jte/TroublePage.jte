@import dev.tenantry.console.pages.TroublePage
@param TroublePage page
<div class="empty trouble" id="trouble">
  <h1>${page.title()}</h1>
  <p>${page.message()}</p>
  <p>${page.advice()}</p>
  <p><a class="button" href="/">Back to the tenants</a></p>
</div>
