# A new Debian, and a picture of a window that opens in it.
# shellcheck shell=bash disable=SC2154

root=$work/root

new_debian() {
  step "A new Debian"
  if [ -e "$kept/debian.tar" ]; then
    mkdir "$root"
    tar -C "$root" -xf "$kept/debian.tar"
  else
    debootstrap --variant=minbase bookworm "$root" >/dev/null
    tar -C "$root" -cf debian.tar .
    mv debian.tar "$kept"
  fi
  cp /etc/resolv.conf /etc/hosts "$root/etc"
  install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101' # apt starts no service
  # Its mounts and processes end with each command. It trusts the certificates that this machine trusts.
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/trusted.crt"
  # shellcheck disable=SC2016
  debian=(unshare --mount --pid --fork --kill-child
    sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root"
    env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DISPLAY=:7 PIP_CERT=/etc/trusted.crt
    NODE_EXTRA_CA_CERTS=/etc/trusted.crt DEBIAN_FRONTEND=noninteractive LANTERNWOOD_HOME=/root/lanternwood)
  "${debian[@]}" apt-get update -qq
}

# Open the window with this command, keep its picture under this name, and close it as a log-out would.
photograph() {
  local picture=$kept/$1.png
  # shellcheck disable=SC2016
  in_attic "${debian[@]}" sh -c '"$@" & until [ -e /seen ]; do sleep 0.2; done; kill $! && wait $!' sh "${@:2}" &
  eventually is_painted "$picture"
  sleep 8
  is_painted "$picture"
  touch "$root/seen"
  wait $!
  rm "$root/seen"
  if grep -A20 Unexpected "$root/root/lanternwood/logs/lanternwood.log"; then fail "the window met an error"; fi
  echo "Look at $picture"
}
