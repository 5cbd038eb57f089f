allowed-by-both: []
---
only-on-trial:
- 'warned: on trial: TenantPolicy "tomorrow" limits image to "ghcr.io/solar"; Waiver "cache" allows "docker.io/library/redis"
  until 2027-01-01T00:00:01Z; Waiver "ended" ended at 2027-01-01T00:00:00Z; spec.containers[0].image is "ghcr.io/solar-old/app"'
---
no-longer-waived:
- 'refused: TenantPolicy "today" limits image to matches of "ghcr[.]io/solar(-old)?/.*"; Waiver "cache" allows "docker.io/library/redis"
  until 2027-01-01T00:00:01Z; Waiver "ended" ended at 2027-01-01T00:00:00Z; spec.containers[0].image is "nginx"'
- 'warned: on trial: TenantPolicy "tomorrow" limits image to "ghcr.io/solar"; Waiver "cache" allows "docker.io/library/redis"
  until 2027-01-01T00:00:01Z; Waiver "ended" ended at 2027-01-01T00:00:00Z; spec.containers[0].image is "nginx"'
