# Each argument is HOST,PORT,WANTED, where WANTED is 1 for a connection that should arrive.
# For each it writes its place and whether it arrived, such as 3=0, where the Pod's status will show it.

# A plugin needs a moment to learn of a new Pod, so a surprise counts only if it lasts.
try() {
  host=${2%%,*} wanted=${2##*,} port=${2#*,}
  port=${port%,*}
  case $host in
    dns) host=$(awk '$1 == "nameserver" {print $2; exit}' /etc/resolv.conf) ;;
    api) host=$KUBERNETES_SERVICE_HOST port=$KUBERNETES_SERVICE_PORT ;;
  esac
  for attempt in 1 2 3 4 5; do
    nc -w 2 "$host" "$port" -e true && arrived=1 || arrived=0
    [ "$arrived" = "$wanted" ] && break
    sleep 1
  done
  echo "$1=$arrived"
}

# Those that should arrive go first, so that the policies are in place for the others.
for round in 1 0; do
  place=0
  for shot in "$@"; do
    [ "${shot##*,}" = $round ] && try $place "$shot" &
    place=$((place + 1))
  done
  wait
done >>/dev/termination-log
