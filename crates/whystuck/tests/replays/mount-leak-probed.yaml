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
            /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/mount-leak/mount
          readOnly: false
          root: /
          shared: null
          source: /dev/loop2
        namespace: 4026532286
        place: /volumes/kubernetes.io~csi/mount-leak/mount
        pod: 00000001-0000-4000-8000-000000000001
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
        since: "2025-01-01T11:58:44Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops: {}
      mayDetachMounts: null
      mounts: []
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: null
          sandboxes: []
          volumes:
          - changed: "2025-01-01T11:59:12.624163559Z"
            files: []
            name: mount-leak
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-leak.csi.example.com
                handle: vol-mount-leak
                written: "2025-01-01T11:59:12.600163559Z"
            strays: []
        00000021-0000-4000-8000-000000000021:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000021-0000-4000-8000-000000000021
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
      processes:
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
            pod: 00000021-0000-4000-8000-000000000021
            unit: null
      runtime:
        daemon:
          name: containerd
          pid: 79
          since: "2025-01-01T11:58:40Z"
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
      uses: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:46Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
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
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:12Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:18Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-leak
      uid: 00000001-0000-4000-8000-000000000001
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
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:12Z"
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
            finishedAt: "2025-01-01T11:59:17Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels: {}
      name: log-agent
      namespace: mount-leak
      uid: 00000021-0000-4000-8000-000000000021
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001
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
          path: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001
        name: pods
      - name: kube-api-access-8qjng
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:16Z"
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
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: mount-leak
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/csi/mount-leak.csi.example.com^vol-mount-leak podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:32.706111182 +0000 UTC m=+33.960093256 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/mount-leak.csi.example.com^vol-mount-leak\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = cannot release /dev/loop2: device or resource busy"
      logged:
      - 12-31 16:18:32
      - 12-31 16:19:04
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
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: mount-leak
time: "2025-01-01T12:00:00.286436421Z"
