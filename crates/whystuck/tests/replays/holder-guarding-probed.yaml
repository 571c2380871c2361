evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies: []
      drivers:
        block-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/block-driver-dead.csi.example.com-reg.sock refuses connections
        block-unpublish.csi.example.com: null
        csi-folder-gone.csi.example.com: null
        csi-stray.csi.example.com: null
        csi-voldata.csi.example.com: null
        holder-loop.csi.example.com: null
        holder-socket.csi.example.com: null
      gaps: []
      hung: {}
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 759
        since: "2025-01-01T11:54:48Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops:
        /dev/loop12: >-
          /var/lib/kubelet/pods/00000014-0000-4000-8000-000000000014/volumes/kubernetes.io~csi/holder-loop/mount/guest.img
      mayDetachMounts: null
      mounts:
      - device: 0:206
        filesystem: tmpfs
        id: 549
        master: null
        parent: 178
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj
        readOnly: false
        root: /
        shared: 262
        source: tmpfs
      - device: 0:58
        filesystem: tmpfs
        id: 419
        master: null
        parent: 549
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj
        readOnly: false
        root: /holder-guarding.data
        shared: null
        source: tmpfs
      - device: 0:58
        filesystem: tmpfs
        id: 522
        master: null
        parent: 419
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj
        readOnly: false
        root: /holder-guarding.data
        shared: null
        source: tmpfs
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
          name: app
          namespace: null
          sandboxes: []
          volumes:
          - changed: null
            files: []
            name: kube-api-access-h95vj
            plugin: kubernetes.io~projected
            record: unread
            strays: []
      processes:
        "1710":
          blocked: null
          killed: false
          name: python3
          parent: 1
          profile: null
          spared: null
          started: 739231
          state: S
          vital: false
          within:
            container: null
            pod: null
            unit: null
      runtime:
        daemon:
          name: containerd
          pid: 80
          since: "2025-01-01T11:54:21Z"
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
        mount: 522
        path: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj
        pid: 1710
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:54:55Z"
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
      - lastHeartbeatTime: "2025-01-01T11:54:55Z"
        lastTransitionTime: "2025-01-01T11:54:55Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:54:55Z"
        lastTransitionTime: "2025-01-01T11:54:55Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:54:55Z"
        lastTransitionTime: "2025-01-01T11:54:55Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:54:55Z"
        lastTransitionTime: "2025-01-01T11:54:55Z"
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
      creationTimestamp: "2025-01-01T11:55:41Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:56:17Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: holder-guarding
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-h95vj
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-h95vj
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:56:21Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:55:44Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:56:21Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:56:21Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:55:42Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://3e1854e933534ad76eebb970a38f6fa2a55db3597a99e0a08023357b672d764e
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:56:17Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: holder-guarding
      uid: 00000001-0000-4000-8000-000000000001
      volume: kube-api-access-h95vj
    fact:
      count: 10
      detail: "Operation for \"{volumeName:kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-h95vj podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 15:46:42.668768316 +0000 UTC m=+93.318776998 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"kube-api-access-h95vj\" (UniqueName: \"kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-h95vj\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj Output: umount: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-h95vj: target is busy."
      logged:
      - 12-31 15:46:42
      - 12-31 15:50:53
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: kube-api-access-h95vj
      state: null
      summary: >-
        volume kube-api-access-h95vj can't be unmounted, since a process or a nested
        mount keeps it busy
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: holder-guarding
time: "2025-01-01T12:00:00.61545564Z"
