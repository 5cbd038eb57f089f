# Starts Java for both launchers, which set home, jar and cache.
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || { echo "error: Tenantry needs Java 17 or later; install it, or set JAVA_HOME" >&2; exit 2; }

# Java's second compiler only slows a short command, but it makes the gateway's TLS many times faster.
case ${1-} in gateway | console) compilers=4 ;; *) compilers=1 ;; esac

if [ "${1-}" = run ]; then
  # People wait for it before each command. So it has fewer libraries, and an archive of its classes.
  jar=${jar%.jar}-run.jar
  classpath=$jar
  for library in $(tr : ' ' <"${jar%.jar}.classpath"); do classpath=$classpath:${jar%/*}/$library; done
  archive=$cache/run-$(ls -lLi "$java" "$jar" | cksum | tr ' ' -).jsa
  set -- -Xlog:disable -XX:-UsePerfData -Dio.netty.jfr.enabled=false -Dslf4j.internal.verbosity=ERROR \
    -Dvertx.logger-delegate-factory-class-name=io.vertx.core.logging.SLF4JLogDelegateFactory \
    -cp "$classpath" dev.tenantry.cli.Main "$@"
  # Without a locale Java would turn the command's other letters into "?". The command gets the user's locale back.
  case $* in *[!\ -~]*)
    if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
      set -- -Dtenantry.locale="${LC_ALL-}" "$@"
      export LC_ALL=C.UTF-8
    fi
  esac
  if [ "$archive" -nt "$jar" ]; then
    set -- -XX:SharedArchiveFile="$archive" "$@"
  elif mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
    set -- -XX:DumpLoadedClassList="$archive.$$" -Dtenantry.classes="$archive.$$" "$@"
  fi
else
  set -- -jar "$jar" "$@"
fi

exec "$java" -XX:TieredStopAtLevel=$compilers -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED \
  -Dtenantry.home="$home" -Dtenantry.program="$(basename "$0")" "$@"
