@import dev.tenantry.console.web.Wording
@import java.time.Instant
@param Instant at
@param Instant now
<time datetime="${at.toString()}" title="${at.toString()}">${Wording.relative(at, now)}</time>
