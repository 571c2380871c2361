evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies:
      - follows: false
        inPlace: true
        keeper:
          process: 4297
        mount:
          device: "7:2"
          filesystem: ext4
          id: 465
          master: null
          parent: 459
          point: >-
            /var/lib/kubelet/pods/00000056-0000-4000-8000-000000000056/volumes/kubernetes.io~csi/mount-leak/mount
          readOnly: false
          root: /
          shared: null
          source: /dev/loop2
        namespace: 4026532286
        place: /volumes/kubernetes.io~csi/mount-leak/mount
        pod: 00000056-0000-4000-8000-000000000056
        spreads: false
      - follows: true
        inPlace: true
        keeper:
          process: 4538
        mount:
          device: "7:3"
          filesystem: ext4
          id: 623
          master: 51
          parent: 621
          point: /pod/volumes/kubernetes.io~csi/mount-mapped/mount
          readOnly: false
          root: /
          shared: null
          source: /dev/loop3
        namespace: 4026532875
        place: /volumes/kubernetes.io~csi/mount-mapped/mount
        pod: 00000068-0000-4000-8000-000000000068
        spreads: false
      - follows: false
        inPlace: false
        keeper:
          descriptor:
          - 1026
          - 7
        mount:
          device: "7:0"
          filesystem: ext4
          id: 211
          master: null
          parent: 177
          point: /run/mount-leak-hidden.elsewhere
          readOnly: false
          root: /
          shared: null
          source: /dev/loop0
        namespace: 4026532322
        place: ""
        pod: null
        spreads: false
      drivers:
        csi-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/csi-driver-dead.csi.example.com-reg.sock refuses connections
        csi-unpublish.csi.example.com: null
        csi-voldata.csi.example.com: null
        dir-not-empty.csi.example.com: null
        mount-hung.csi.example.com: null
        mount-leak-hidden.csi.example.com: null
        mount-leak.csi.example.com: null
        mount-mapped.csi.example.com: null
      gaps: []
      hung:
        "193": gives no answer in 3s
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 764
        since: "2025-01-01T11:59:00Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops: {}
      mayDetachMounts: null
      mounts:
      - device: 0:49
        filesystem: tmpfs
        id: 97
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000044-0000-4000-8000-000000000044/volumes/kubernetes.io~projected/kube-api-access-cpt4w
        readOnly: false
        root: /
        shared: 45
        source: tmpfs
      - device: 0:48
        filesystem: tmpfs
        id: 229
        master: null
        parent: 122
        point: >-
          /var/lib/kubelet/pods/00000074-0000-4000-8000-000000000074/volumes/kubernetes.io~empty-dir/work/disk
        readOnly: true
        root: /mount-stacked.data
        shared: null
        source: tmpfs
      - device: 0:48
        filesystem: tmpfs
        id: 241
        master: null
        parent: 229
        point: >-
          /var/lib/kubelet/pods/00000074-0000-4000-8000-000000000074/volumes/kubernetes.io~empty-dir/work/disk
        readOnly: true
        root: /mount-stacked.data
        shared: null
        source: tmpfs
      - device: "7:3"
        filesystem: ext4
        id: 103
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000068-0000-4000-8000-000000000068/volumes/kubernetes.io~csi/mount-mapped/mount
        readOnly: false
        root: /
        shared: 51
        source: /dev/loop3
      - device: "7:6"
        filesystem: ext4
        id: 158
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000020-0000-4000-8000-000000000020/volumes/kubernetes.io~csi/csi-driver-gone/mount
        readOnly: false
        root: /
        shared: 74
        source: /dev/loop6
      - device: "7:7"
        filesystem: ext4
        id: 734
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000014-0000-4000-8000-000000000014/volumes/kubernetes.io~csi/csi-driver-dead/mount
        readOnly: false
        root: /
        shared: 86
        source: /dev/loop7
      - device: 0:116
        filesystem: fuse.silent
        id: 193
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000050-0000-4000-8000-000000000050/volumes/kubernetes.io~csi/mount-hung/mount
        readOnly: false
        root: /
        shared: 69
        source: silent
      - device: "7:4"
        filesystem: ext4
        id: 194
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/mount
        readOnly: false
        root: /
        shared: 72
        source: /dev/loop4
      - device: "7:5"
        filesystem: ext4
        id: 252
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000026-0000-4000-8000-000000000026/volumes/kubernetes.io~csi/csi-unpublish/mount
        readOnly: false
        root: /
        shared: 78
        source: /dev/loop5
      - device: 0:51
        filesystem: tmpfs
        id: 98
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000128-0000-4000-8000-000000000128/volumes/kubernetes.io~projected/kube-api-access-998xg
        readOnly: false
        root: /
        shared: 46
        source: tmpfs
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members:
          - 2273
          name: app
          namespace: cgroup-leak
          sandboxes:
          - address: null
            attempt: 0
            id: d8f4121c1ab6a0d21fad7311184b6df3405562fa924980e4b937f6232ac05286
            lost: null
            ready: false
          volumes: []
        00000007-0000-4000-8000-000000000007:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000007-0000-4000-8000-000000000007
          containers:
          - finished: "2025-01-01T11:59:27.495909081Z"
            id: 7a83c5191f1d47236ee214cce5bae8cac622d57d985bcc6907417247e860efeb
            name: main
            running: false
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: cni-del
          sandboxes:
          - address: "10.244.0.4"
            attempt: 0
            id: e408e590eaf8e5cf57853ab75d303b20e8a7d2791a6bba9dfd02f9215b99d2d2
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: kube-api-access-szrv7
            plugin: kubernetes.io~projected
            record: unread
            strays: []
        00000014-0000-4000-8000-000000000014:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000014-0000-4000-8000-000000000014
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: csi-driver-dead
          sandboxes:
          - address: null
            attempt: 0
            id: 612928a66ada6ad4b961ab809f31a187b437fc077b31abb312beb576da8e3bfa
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:29.852163567Z"
            files: []
            name: csi-driver-dead
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: csi-driver-dead.csi.example.com
                handle: vol-csi-driver-dead
                written: "2025-01-01T11:59:29.840163566Z"
            strays: []
        00000020-0000-4000-8000-000000000020:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000020-0000-4000-8000-000000000020
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: csi-driver-gone
          sandboxes:
          - address: null
            attempt: 0
            id: 2b29b8c20a27bcd4af39a29ea9987a2f90109279f1c6eebf05e6af7fcead8f7f
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:29.592163565Z"
            files: []
            name: csi-driver-gone
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: csi-driver-gone.csi.example.com
                handle: vol-csi-driver-gone
                written: "2025-01-01T11:59:29.573699464Z"
            strays: []
        00000026-0000-4000-8000-000000000026:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000026-0000-4000-8000-000000000026
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: csi-unpublish
          sandboxes:
          - address: null
            attempt: 0
            id: 137f7644d1044303eee87cf3dcde908b8716b45cabca4fcf2a6882a8af1210d5
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:33.104163586Z"
            files: []
            name: csi-unpublish
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: csi-unpublish.csi.example.com
                handle: vol-csi-unpublish
                written: "2025-01-01T11:59:33.088163586Z"
            strays: []
        00000032-0000-4000-8000-000000000032:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000032-0000-4000-8000-000000000032
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: csi-voldata
          sandboxes:
          - address: null
            attempt: 0
            id: 0e1ef038debd1917a1b5f87ba4c3dd85f848731d2e894d8c671868337c0cffbc
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:34.205531065Z"
            files: []
            name: csi-voldata
            plugin: kubernetes.io~csi
            record:
              unusable: missing
            strays: []
        00000038-0000-4000-8000-000000000038:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000038-0000-4000-8000-000000000038
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: dir-not-empty
          sandboxes:
          - address: null
            attempt: 0
            id: 92e6807e4cae90ce8b654b283a2cb219d4d32a916d97864367d3b5700fb341e5
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:29.336163563Z"
            files:
            - stray
            name: dir-not-empty
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: dir-not-empty.csi.example.com
                handle: vol-dir-not-empty
                written: "2025-01-01T11:59:29.304943797Z"
            strays: []
        00000044-0000-4000-8000-000000000044:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000044-0000-4000-8000-000000000044
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: mount-busy
          sandboxes:
          - address: null
            attempt: 0
            id: 4766f113298da789329dd368d6d392973cac89194c416375bcf2b7179063e7e4
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: kube-api-access-cpt4w
            plugin: kubernetes.io~projected
            record: unread
            strays: []
        00000050-0000-4000-8000-000000000050:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000050-0000-4000-8000-000000000050
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: mount-hung
          sandboxes:
          - address: null
            attempt: 0
            id: c8c0ece89f5bcba80204104f39fd25bea7a5a30e51dd0e8fd4ccb89db0d60ffe
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:29.328163563Z"
            files: []
            name: mount-hung
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-hung.csi.example.com
                handle: vol-mount-hung
                written: "2025-01-01T11:59:29.292550037Z"
            strays: []
        00000056-0000-4000-8000-000000000056:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000056-0000-4000-8000-000000000056
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: mount-leak
          sandboxes:
          - address: null
            attempt: 0
            id: efeac1c010c5c37768f9be8ca7ebc8b50f9c06b80d32ba1d7df4bf07285bebff
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:28.624163559Z"
            files: []
            name: mount-leak
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-leak.csi.example.com
                handle: vol-mount-leak
                written: "2025-01-01T11:59:28.600163559Z"
            strays: []
        00000062-0000-4000-8000-000000000062:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000062-0000-4000-8000-000000000062
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: mount-leak-hidden
          sandboxes:
          - address: null
            attempt: 0
            id: 20ac22d1755523d6795327152aa3ab51f3bb4e5bf538759f1044705297c2a20c
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:17.116582031Z"
            files: []
            name: mount-leak-hidden
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-leak-hidden.csi.example.com
                handle: vol-mount-leak-hidden
                written: "2025-01-01T11:59:17.112163491Z"
            strays: []
        00000068-0000-4000-8000-000000000068:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000068-0000-4000-8000-000000000068
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: mount-mapped
          sandboxes:
          - address: null
            attempt: 0
            id: 145b66b019c62f7f2748d46126ed8bd33adde25d28beeb2e346f873a20c1d927
            lost: null
            ready: false
          volumes:
          - changed: "2025-01-01T11:59:28.856163561Z"
            files: []
            name: mount-mapped
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-mapped.csi.example.com
                handle: vol-mount-mapped
                written: "2025-01-01T11:59:28.82416356Z"
            strays: []
        00000074-0000-4000-8000-000000000074:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000074-0000-4000-8000-000000000074
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: mount-stacked
          sandboxes:
          - address: null
            attempt: 0
            id: cc8a3b697f4eec73a1f93f0b9aece39d3ad84cb48c9a97b38d3fcee767b5a361
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: work
            plugin: kubernetes.io~empty-dir
            record: unread
            strays: []
        00000080-0000-4000-8000-000000000080:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000080-0000-4000-8000-000000000080
          containers:
          - finished: "2025-01-01T11:59:32.634049626Z"
            id: f1c8c6b2cc9529a4a1aa392319075d8cefb39e637f1ec6b54a356844fc4aa916
            name: main
            running: false
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: sandbox-stale
          sandboxes:
          - address: null
            attempt: 0
            id: a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7
            lost: null
            ready: false
          - address: null
            attempt: 1
            id: 34b1e4582dc03633fa47927f35183c060df3f227708607ac7f2a9dca0db7edb5
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: kube-api-access-4hqrf
            plugin: kubernetes.io~projected
            record: unread
            strays: []
        00000088-0000-4000-8000-000000000088:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000088-0000-4000-8000-000000000088
          containers:
          - finished: null
            id: 4ea12d2a29eb3f54779c76490bc8aa462397bea34690fe3403f64103a38dc247
            name: main
            running: true
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members:
          - 2012
          - 2190
          name: writer
          namespace: unkillable
          sandboxes:
          - address: null
            attempt: 0
            id: 611dd321e59078c892a8c3da15923b17a04b5558301d8202c4458e16a37616e4
            lost: null
            ready: true
          volumes: []
        00000118-0000-4000-8000-000000000118:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000118-0000-4000-8000-000000000118
          containers:
          - finished: null
            id: bfbde61023fe72eef99a8cf37acd65c238094ba7cc8da14197f311df5ec88222
            name: main
            running: true
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members:
          - 4127
          - 4297
          - 4324
          name: log-agent
          namespace: mount-leak
          sandboxes:
          - address: null
            attempt: 0
            id: 50b03c3ecb83057ec49e06336a395b989f011fce1e12e32e1be71c0abffbb690
            lost: null
            ready: true
          volumes: []
        00000120-0000-4000-8000-000000000120:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000120-0000-4000-8000-000000000120
          containers:
          - finished: null
            id: 03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
            name: main
            running: true
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members:
          - 4462
          - 4538
          - 4571
          name: scanner-69f9974884-ldvjr
          namespace: mount-mapped
          sandboxes:
          - address: null
            attempt: 0
            id: e27d55cb89367c887f74753dbdaddc6de52225411ef27daf4e3d163051724c19
            lost: null
            ready: true
          volumes: []
        00000128-0000-4000-8000-000000000128:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000128-0000-4000-8000-000000000128
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: forced
          sandboxes:
          - address: null
            attempt: 0
            id: 283488ed3ed3bd1a5faa0cd81858586e73682e8015de5dd7f622dbbd7121467a
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: kube-api-access-998xg
            plugin: kubernetes.io~projected
            record: unread
            strays: []
        00000129-0000-4000-8000-000000000129:
          bypassed: null
          cgroups: []
          containers: []
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members: []
          name: null
          namespace: null
          sandboxes: []
          volumes:
          - changed: "2025-01-01T11:59:36.256163605Z"
            files: []
            name: old
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: old.example.com
                handle: old
                written: "2025-01-01T11:59:36.256163605Z"
            strays: []
        00000130-0000-4000-8000-000000000130:
          bypassed: null
          cgroups: []
          containers: []
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members: []
          name: null
          namespace: null
          sandboxes: []
          volumes:
          - changed: "2025-01-01T11:59:36.256163605Z"
            files: []
            name: old
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: old.example.com
                handle: old
                written: "2025-01-01T11:59:36.256163605Z"
            strays: []
        00000131-0000-4000-8000-000000000131:
          bypassed: null
          cgroups: []
          containers: []
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members: []
          name: null
          namespace: null
          sandboxes: []
          volumes:
          - changed: "2025-01-01T11:59:36.260163605Z"
            files: []
            name: old
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: old.example.com
                handle: old
                written: "2025-01-01T11:59:36.260163605Z"
            strays: []
      processes:
        "1026":
          blocked: null
          killed: false
          name: tail
          parent: 1
          profile: null
          spared: null
          started: 930265
          state: S
          vital: false
          within:
            container: null
            pod: null
            unit: null
        "2190":
          blocked:
            in-kernel:
              filesystem: the file system at /run/unkillable.frozen (ext4 on /dev/loop1)
              function: percpu_rwsem_wait
          killed: true
          name: sh
          parent: 1924
          profile: null
          spared: null
          started: 930894
          state: D
          vital: false
          within:
            container: 4ea12d2a29eb3f54779c76490bc8aa462397bea34690fe3403f64103a38dc247
            pod: 00000088-0000-4000-8000-000000000088
            unit: null
        "2273":
          blocked:
            frozen:
              cgroup: /sys/fs/cgroup/freezer/cgroup-leak
              members:
              - 2273
          killed: true
          name: sleep
          parent: 1
          profile: null
          spared: null
          started: 930970
          state: D
          vital: false
          within:
            container: null
            pod: 00000001-0000-4000-8000-000000000001
            unit: null
        "2281":
          blocked: null
          killed: false
          name: sleep
          parent: 1
          profile: null
          spared: null
          started: 930981
          state: S
          vital: false
          within:
            container: null
            pod: null
            unit: null
        "4297":
          blocked: null
          killed: false
          name: sh
          parent: 4085
          profile: null
          spared: null
          started: 931676
          state: S
          vital: false
          within:
            container: bfbde61023fe72eef99a8cf37acd65c238094ba7cc8da14197f311df5ec88222
            pod: 00000118-0000-4000-8000-000000000118
            unit: null
        "4571":
          blocked: null
          killed: false
          name: sleep
          parent: 4538
          profile: null
          spared: null
          started: 931752
          state: S
          vital: false
          within:
            container: 03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
            pod: 00000120-0000-4000-8000-000000000120
            unit: null
        "5048":
          blocked: null
          killed: false
          name: sleep
          parent: 1
          profile: null
          spared: null
          started: 931939
          state: S
          vital: false
          within:
            container: null
            pod: null
            unit: null
      runtime:
        daemon:
          name: containerd
          pid: 79
          since: "2025-01-01T11:58:56Z"
          state: S
          unit: null
        failure: null
        name: containerd
        socket: /run/containerd/containerd.sock
      seen:
      - processes
      - mounts
      - uses
      - folders
      - runtime
      - drivers
      uses:
      - how: working-directory
        mount: 97
        path: >-
          /var/lib/kubelet/pods/00000044-0000-4000-8000-000000000044/volumes/kubernetes.io~projected/kube-api-access-cpt4w
        pid: 2281
      - how: memory-map
        mount: 623
        path: /pod/volumes/kubernetes.io~csi/mount-mapped/mount/sleep
        pid: 4571
      - how: working-directory
        mount: 98
        path: >-
          /var/lib/kubelet/pods/00000128-0000-4000-8000-000000000128/volumes/kubernetes.io~projected/kube-api-access-998xg
        pid: 5048
  objects:
  - count: 4
    detail: full
    firstTimestamp: "2025-01-01T11:59:27Z"
    involvedObject:
      apiVersion: v1
      kind: Pod
      name: app
      namespace: cni-del
      uid: 00000007-0000-4000-8000-000000000007
    kind: Event
    lastTimestamp: "2025-01-01T11:59:54Z"
    message: "error killing pod: failed to \"KillPodSandbox\" for \"00000007-0000-4000-8000-000000000007\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to destroy network for sandbox \\\"e408e590eaf8e5cf57853ab75d303b20e8a7d2791a6bba9dfd02f9215b99d2d2\\\": plugin type=\\\"bridge\\\" failed (delete): error getting ClusterInformation: connection is unauthorized: Unauthorized\""
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      labels: {}
      name: app.18f662f5161f8a71
      namespace: cni-del
      uid: 00000013-0000-4000-8000-000000000013
    reason: FailedKillPod
    source:
      component: kubelet
      host: lab-node
    type: Warning
  - count: 4
    detail: full
    firstTimestamp: "2025-01-01T11:59:33Z"
    involvedObject:
      apiVersion: v1
      kind: Pod
      name: app
      namespace: sandbox-stale
      uid: 00000080-0000-4000-8000-000000000080
    kind: Event
    lastTimestamp: "2025-01-01T11:59:57Z"
    message: "error killing pod: failed to \"KillPodSandbox\" for \"00000080-0000-4000-8000-000000000080\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to destroy network for sandbox \\\"a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\\\": plugin type=\\\"bridge\\\" failed (delete): no endpoint found for container a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\""
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:33Z"
      finalizerManagers: {}
      labels: {}
      name: app.18f662f648b157e6
      namespace: sandbox-stale
      uid: 00000087-0000-4000-8000-000000000087
    reason: FailedKillPod
    source:
      component: kubelet
      host: lab-node
    type: Warning
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:59:02Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000107-0000-4000-8000-000000000107
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:02Z"
        lastTransitionTime: "2025-01-01T11:59:02Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:02Z"
        lastTransitionTime: "2025-01-01T11:59:02Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:02Z"
        lastTransitionTime: "2025-01-01T11:59:02Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:02Z"
        lastTransitionTime: "2025-01-01T11:59:02Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:26Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: csi-voldata
      uid: 00000108-0000-4000-8000-000000000108
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: csi-voldata
        uid: 00000109-0000-4000-8000-000000000109
      csi:
        driver: csi-voldata.csi.example.com
        volumeHandle: vol-csi-voldata
      persistentVolumeReclaimPolicy: Retain
    status:
      phase: Bound
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: cgroup-leak
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-7xmsj
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-7xmsj
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://a40663aa410151b7bec0f1f1e81887cee768d1a5b970e5f55d161bb24d23da32
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:26Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: cni-del
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-szrv7
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-szrv7
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://7a83c5191f1d47236ee214cce5bae8cac622d57d985bcc6907417247e860efeb
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:27Z"
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:29Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-driver-dead
      uid: 00000014-0000-4000-8000-000000000014
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-csm9m
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-csm9m
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:31Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://baaa9dca9cf6d08aea1c5695630b41a054696d7962dae426500abf508a6b1b00
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:31Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:29Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-driver-gone
      uid: 00000020-0000-4000-8000-000000000020
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-qmnqn
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-qmnqn
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://9712afce35c31b461dd79034c09459424b54e98c4da671d44f27f9c8e55d3267
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:31Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:35Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-unpublish
      uid: 00000026-0000-4000-8000-000000000026
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-sng56
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-sng56
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://0a1c7f06baec562fd5b1d4d927ff8934a7f0427ec2a482b23b4ac9b21554d39d
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:34Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:35Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-voldata
      uid: 00000032-0000-4000-8000-000000000032
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-kwvjm
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-kwvjm
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://878096153be712da89f33bb31e1925964c9a316e6190a839346d17d0273b01a9
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:34Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: dir-not-empty
      uid: 00000038-0000-4000-8000-000000000038
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-fjhpk
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-fjhpk
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://6ba5a5fa0aecf57063618436266b31d3cb008c3930415bf9248154ca1a79f540
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:31Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:22Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: mount-busy
      uid: 00000044-0000-4000-8000-000000000044
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-cpt4w
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-cpt4w
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://cef715a14dc90d0792fcd2eccefa1d6cf3849053635d07a38ceae6b7db9975df
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:27Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:33Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-hung
      uid: 00000050-0000-4000-8000-000000000050
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-clkr4
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-clkr4
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://0d1d71dc1a56c32de71e88fb1fdb638d03196a0a76b398a5e7d6b3693dc69a01
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:32Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:34Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-leak
      uid: 00000056-0000-4000-8000-000000000056
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-wjvgv
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-wjvgv
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://77c08b9189b8854d2ce7a047136185b1737d294893f88263f79765a90137b3a1
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:33Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: log-agent
      namespace: mount-leak
      uid: 00000118-0000-4000-8000-000000000118
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/lib/kubelet/pods/00000056-0000-4000-8000-000000000056
          name: pods
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-8qjng
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/lib/kubelet/pods/00000056-0000-4000-8000-000000000056
        name: pods
      - name: kube-api-access-8qjng
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://bfbde61023fe72eef99a8cf37acd65c238094ba7cc8da14197f311df5ec88222
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:16Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:20Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-leak-hidden
      uid: 00000062-0000-4000-8000-000000000062
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-c8gcz
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-c8gcz
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:19Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:19Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:19Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://b0785b74a0fb3a0bc5b831dc6fd5fa9c6f0d18fc9258faa586a5ff046953a001
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:19Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:35Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-mapped
      uid: 00000068-0000-4000-8000-000000000068
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-gpkr4
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-gpkr4
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://6ead11339c089639973f90bd17cee26f93a6a2cd4c699b01cb920be54fb2af0c
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:34Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      generateName: scanner-69f9974884-
      labels:
        app: scanner
        pod-template-hash: 69f9974884
      name: scanner-69f9974884-ldvjr
      namespace: mount-mapped
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: scanner-69f9974884
        uid: 00000119-0000-4000-8000-000000000119
      uid: 00000120-0000-4000-8000-000000000120
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /pod
          mountPropagation: HostToContainer
          name: pod
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-hjmqx
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/lib/kubelet/pods/00000068-0000-4000-8000-000000000068
        name: pod
      - name: kube-api-access-hjmqx
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: mount-stacked
      uid: 00000074-0000-4000-8000-000000000074
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /work
          name: work
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-nd2n2
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - emptyDir: {}
        name: work
      - name: kube-api-access-nd2n2
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://79fd6221ec639da05fd7d3bb1d0a7a370da747705f82c1f100b9a28922bd53aa
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:28Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: sandbox-stale
      uid: 00000080-0000-4000-8000-000000000080
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-4hqrf
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-4hqrf
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:33Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://f1c8c6b2cc9529a4a1aa392319075d8cefb39e637f1ec6b54a356844fc4aa916
        image: lab.test/busybox:1
        name: main
        restartCount: 1
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:32Z"
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels: {}
      name: writer
      namespace: unkillable
      uid: 00000088-0000-4000-8000-000000000088
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /disk
          name: disk
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-h8k7j
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /run/unkillable.frozen
        name: disk
      - name: kube-api-access-h8k7j
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://4ea12d2a29eb3f54779c76490bc8aa462397bea34690fe3403f64103a38dc247
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: scanner
      namespace: mount-mapped
      uid: 00000121-0000-4000-8000-000000000121
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: scanner
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
            volumeMounts:
            - mountPath: /pod
              mountPropagation: HostToContainer
              name: pod
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
          volumes:
          - hostPath:
              path: /var/lib/kubelet/pods/00000068-0000-4000-8000-000000000068
            name: pod
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ReplicaSet "scanner-69f9974884" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels:
        app: scanner
        pod-template-hash: 69f9974884
      name: scanner-69f9974884
      namespace: mount-mapped
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: scanner
        uid: 00000121-0000-4000-8000-000000000121
      uid: 00000119-0000-4000-8000-000000000119
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: scanner
            pod-template-hash: 69f9974884
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
            volumeMounts:
            - mountPath: /pod
              mountPropagation: HostToContainer
              name: pod
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
          volumes:
          - hostPath:
              path: /var/lib/kubelet/pods/00000068-0000-4000-8000-000000000068
            name: pod
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: CSINode.storage.k8s.io
    metadata:
      annotations:
        storage.alpha.kubernetes.io/migrated-plugins: (withheld)
      creationTimestamp: "2025-01-01T11:59:02Z"
      finalizerManagers: {}
      labels: {}
      name: lab-node
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: false
        controller: false
        kind: Node
        name: lab-node
        uid: 00000107-0000-4000-8000-000000000107
      uid: 00000123-0000-4000-8000-000000000123
    spec:
      drivers:
      - name: mount-leak-hidden.csi.example.com
      - name: mount-leak.csi.example.com
      - name: mount-hung.csi.example.com
      - name: csi-voldata.csi.example.com
      - name: mount-mapped.csi.example.com
      - name: csi-unpublish.csi.example.com
      - name: csi-driver-dead.csi.example.com
      - name: dir-not-empty.csi.example.com
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: mount-stacked
      uid: 00000074-0000-4000-8000-000000000074
      volume: work
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/empty-dir/00000074-0000-4000-8000-000000000074-work podName:00000074-0000-4000-8000-000000000074 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:27.927462392 +0000 UTC m=+29.181444476 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"work\" (UniqueName: \"kubernetes.io/empty-dir/00000074-0000-4000-8000-000000000074-work\") pod \"00000074-0000-4000-8000-000000000074\" (UID: \"00000074-0000-4000-8000-000000000074\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000074-0000-4000-8000-000000000074/volumes/kubernetes.io~empty-dir/work Output: umount: /var/lib/kubelet/pods/00000074-0000-4000-8000-000000000074/volumes/kubernetes.io~empty-dir/work: target is busy."
      logged:
      - 12-31 16:18:27
      - 12-31 16:18:43
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: work
      state: null
      summary: volume work can't be unmounted, since a process or a nested mount keeps it busy
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-driver-dead
      uid: 00000014-0000-4000-8000-000000000014
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/csi-driver-dead.csi.example.com^vol-csi-driver-dead podName:00000014-0000-4000-8000-000000000014 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:30.543670768 +0000 UTC m=+31.797652842 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-driver-dead.csi.example.com^vol-csi-driver-dead\") pod \"00000014-0000-4000-8000-000000000014\" (UID: \"00000014-0000-4000-8000-000000000014\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/lib/kubelet/plugins_registry/csi-driver-dead.csi.example.com-reg.sock: connect: connection refused\""
      logged:
      - 12-31 16:18:30
      - 12-31 16:18:45
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-driver-missing
      culprit: csi-driver-dead.csi.example.com
      state: null
      summary: CSI driver csi-driver-dead.csi.example.com doesn't answer on its socket
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-driver-gone
      uid: 00000020-0000-4000-8000-000000000020
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/csi-driver-gone.csi.example.com^vol-csi-driver-gone podName:00000020-0000-4000-8000-000000000020 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:30.643457274 +0000 UTC m=+31.897439348 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-driver-gone.csi.example.com^vol-csi-driver-gone\") pod \"00000020-0000-4000-8000-000000000020\" (UID: \"00000020-0000-4000-8000-000000000020\") : kubernetes.io/csi: Unmounter.TearDownAt failed to get CSI client: driver name csi-driver-gone.csi.example.com not found in the list of registered CSI drivers"
      logged:
      - 12-31 16:18:30
      - 12-31 16:18:45
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-driver-missing
      culprit: csi-driver-gone.csi.example.com
      state: null
      summary: CSI driver csi-driver-gone.csi.example.com is not registered on the node
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: dir-not-empty
      uid: 00000038-0000-4000-8000-000000000038
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/dir-not-empty.csi.example.com^vol-dir-not-empty podName:00000038-0000-4000-8000-000000000038 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:30.965156748 +0000 UTC m=+32.219138822 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/dir-not-empty.csi.example.com^vol-dir-not-empty\") pod \"00000038-0000-4000-8000-000000000038\" (UID: \"00000038-0000-4000-8000-000000000038\") : kubernetes.io/csi: Unmounter.TearDownAt failed to clean mount dir [/var/lib/kubelet/pods/00000038-0000-4000-8000-000000000038/volumes/kubernetes.io~csi/dir-not-empty/mount]: kubernetes.io/csi: failed to remove dir [/var/lib/kubelet/pods/00000038-0000-4000-8000-000000000038/volumes/kubernetes.io~csi/dir-not-empty/mount]: remove /var/lib/kubelet/pods/00000038-0000-4000-8000-000000000038/volumes/kubernetes.io~csi/dir-not-empty/mount: directory not empty"
      logged:
      - 12-31 16:18:30
      - 12-31 16:18:46
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: volume-dir-not-empty
      culprit: data
      state: null
      summary: files lie under the target of volume data, so it can't be removed
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: mount-leak
      uid: 00000056-0000-4000-8000-000000000056
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/mount-leak.csi.example.com^vol-mount-leak podName:00000056-0000-4000-8000-000000000056 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:32.706111182 +0000 UTC m=+33.960093256 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/mount-leak.csi.example.com^vol-mount-leak\") pod \"00000056-0000-4000-8000-000000000056\" (UID: \"00000056-0000-4000-8000-000000000056\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = cannot release /dev/loop2: device or resource busy"
      logged:
      - 12-31 16:18:32
      - 12-31 16:18:48
      source: /var/log/kubelet.log
    meaning:
      also: mount-busy
      cause: mount-leaked
      culprit: /dev/loop2
      state: null
      summary: >-
        device /dev/loop2 is still in use after its unmount, as when another mount
        namespace keeps a copy
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: mount-mapped
      uid: 00000068-0000-4000-8000-000000000068
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/mount-mapped.csi.example.com^vol-mount-mapped podName:00000068-0000-4000-8000-000000000068 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:32.98678598 +0000 UTC m=+34.240768064 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/mount-mapped.csi.example.com^vol-mount-mapped\") pod \"00000068-0000-4000-8000-000000000068\" (UID: \"00000068-0000-4000-8000-000000000068\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = umount: /var/lib/kubelet/pods/00000068-0000-4000-8000-000000000068/volumes/kubernetes.io~csi/mount-mapped/mount: target is busy."
      logged:
      - 12-31 16:18:32
      - 12-31 16:18:48
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: data
      state: null
      summary: volume data can't be unmounted, since a process or a nested mount keeps it busy
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-unpublish
      uid: 00000026-0000-4000-8000-000000000026
      volume: data
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/csi/csi-unpublish.csi.example.com^vol-csi-unpublish podName:00000026-0000-4000-8000-000000000026 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:33.492314162 +0000 UTC m=+34.746296246 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-unpublish.csi.example.com^vol-csi-unpublish\") pod \"00000026-0000-4000-8000-000000000026\" (UID: \"00000026-0000-4000-8000-000000000026\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = volume vol-csi-unpublish does not exist in the volumes list"
      logged:
      - 12-31 16:18:32
      - 12-31 16:18:48
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-unpublish-failed
      culprit: volume vol-csi-unpublish does not exist in the volumes list
      state: null
      summary: "the CSI driver fails to release a volume: volume vol-csi-unpublish does not exist in the volumes list"
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: mount-leak-hidden
      uid: 00000062-0000-4000-8000-000000000062
      volume: data
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/csi/mount-leak-hidden.csi.example.com^vol-mount-leak-hidden podName:00000062-0000-4000-8000-000000000062 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:18.156679909 +0000 UTC m=+19.410661983 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/mount-leak-hidden.csi.example.com^vol-mount-leak-hidden\") pod \"00000062-0000-4000-8000-000000000062\" (UID: \"00000062-0000-4000-8000-000000000062\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = cannot release /dev/loop0: device or resource busy"
      logged:
      - 12-31 16:18:17
      - 12-31 16:18:49
      source: /var/log/kubelet.log
    meaning:
      also: mount-busy
      cause: mount-leaked
      culprit: /dev/loop0
      state: null
      summary: >-
        device /dev/loop0 is still in use after its unmount, as when another mount
        namespace keeps a copy
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: forced
      uid: 00000128-0000-4000-8000-000000000128
      volume: kube-api-access-998xg
    fact:
      count: 6
      detail: "Operation for \"{volumeName:kubernetes.io/projected/00000128-0000-4000-8000-000000000128-kube-api-access-998xg podName:00000128-0000-4000-8000-000000000128 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:35.414694625 +0000 UTC m=+36.668676709 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"kube-api-access-998xg\" (UniqueName: \"kubernetes.io/projected/00000128-0000-4000-8000-000000000128-kube-api-access-998xg\") pod \"00000128-0000-4000-8000-000000000128\" (UID: \"00000128-0000-4000-8000-000000000128\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000128-0000-4000-8000-000000000128/volumes/kubernetes.io~projected/kube-api-access-998xg Output: umount: /var/lib/kubelet/pods/00000128-0000-4000-8000-000000000128/volumes/kubernetes.io~projected/kube-api-access-998xg: target is busy."
      logged:
      - 12-31 16:18:34
      - 12-31 16:18:50
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: kube-api-access-998xg
      state: null
      summary: >-
        volume kube-api-access-998xg can't be unmounted, since a process or a nested
        mount keeps it busy
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: cgroup-leak
      uid: 00000001-0000-4000-8000-000000000001
      volume: null
    fact:
      count: 21
      detail: "\"Failed to delete cgroup paths\" cgroupName=[\"kubepods\",\"besteffort\",\"pod00000001-0000-4000-8000-000000000001\"] err=\"unable to destroy cgroup paths for cgroup [kubepods besteffort pod00000001-0000-4000-8000-000000000001] : Failed to remove paths: map[cpu:/sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001 memory:/sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001 pids:/sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001]\""
      logged:
      - 12-31 16:18:29
      - 12-31 16:18:57
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: cgroup-leaked
      culprit: null
      state: null
      summary: the pod's cgroup can't be removed, since something is still in it
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: mount-busy
      uid: 00000044-0000-4000-8000-000000000044
      volume: kube-api-access-cpt4w
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/projected/00000044-0000-4000-8000-000000000044-kube-api-access-cpt4w podName:00000044-0000-4000-8000-000000000044 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:26.696472768 +0000 UTC m=+27.950454852 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"kube-api-access-cpt4w\" (UniqueName: \"kubernetes.io/projected/00000044-0000-4000-8000-000000000044-kube-api-access-cpt4w\") pod \"00000044-0000-4000-8000-000000000044\" (UID: \"00000044-0000-4000-8000-000000000044\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000044-0000-4000-8000-000000000044/volumes/kubernetes.io~projected/kube-api-access-cpt4w Output: umount: /var/lib/kubelet/pods/00000044-0000-4000-8000-000000000044/volumes/kubernetes.io~projected/kube-api-access-cpt4w: target is busy."
      logged:
      - 12-31 16:18:26
      - 12-31 16:18:57
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: kube-api-access-cpt4w
      state: null
      summary: >-
        volume kube-api-access-cpt4w can't be unmounted, since a process or a nested
        mount keeps it busy
      weak: false
  - about:
      container: null
      key: null
      uid: 00000129-0000-4000-8000-000000000129
      volume: null
    fact:
      count: 12
      detail: "\"There were many similar errors. Turn up verbosity to see them.\" err=\"orphaned pod \"00000129-0000-4000-8000-000000000129\" found, but error occurred when trying to remove the volumes dir: not a directory\" numErrs=4"
      logged:
      - 12-31 16:18:36
      - 12-31 16:18:58
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: orphaned-pod-dir
      culprit: null
      state: residue
      summary: the folder of a pod that is gone can't be removed
      weak: false
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-voldata
      uid: 00000032-0000-4000-8000-000000000032
      volume: data
    fact:
      count: 252
      detail: "\"operationExecutor.UnmountVolume failed (controllerAttachDetachEnabled true) for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000032-0000-4000-8000-000000000032\" (UID: \"00000032-0000-4000-8000-000000000032\") : UnmountVolume.NewUnmounter failed for volume \"data\" (UniqueName: \"kub … iled for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000032-0000-4000-8000-000000000032\" (UID: \"00000032-0000-4000-8000-000000000032\") : kubernetes.io/csi: unmounter failed to load volume data file [/var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/mount]: kubernetes.io/csi: failed to open volume data file [/var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/vol_data.json]: open /var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/vol_data.json: no such file or directory\""
      logged:
      - 12-31 16:18:32
      - 12-31 16:18:58
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-voldata-missing
      culprit: >-
        /var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/vol_data.json
      state: null
      summary: >-
        the kubelet can't read
        /var/lib/kubelet/pods/00000032-0000-4000-8000-000000000032/volumes/kubernetes.io~csi/csi-voldata/vol_data.json, so it can't ask the CSI
        driver to unmount
      weak: false
question:
  overdue: 2
  topic:
    node: lab-node
time: "2025-01-01T12:00:00.429415568Z"
