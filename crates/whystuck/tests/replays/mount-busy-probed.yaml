evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies: []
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
      mounts:
      - device: 0:49
        filesystem: tmpfs
        id: 97
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w
        readOnly: false
        root: /
        shared: 45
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
          namespace: mount-busy
          sandboxes: []
          volumes:
          - changed: null
            files: []
            name: kube-api-access-cpt4w
            plugin: kubernetes.io~projected
            record: unread
            strays: []
      processes:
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
      uses:
      - how: working-directory
        mount: 97
        path: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w
        pid: 2281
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
      creationTimestamp: "2025-01-01T11:59:06Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:11Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: mount-busy
      uid: 00000001-0000-4000-8000-000000000001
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
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:06Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:06Z"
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
            finishedAt: "2025-01-01T11:59:11Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: mount-busy
      uid: 00000001-0000-4000-8000-000000000001
      volume: kube-api-access-cpt4w
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-cpt4w podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:26.696472768 +0000 UTC m=+27.950454852 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"kube-api-access-cpt4w\" (UniqueName: \"kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-cpt4w\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w Output: umount: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w: target is busy."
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
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: mount-busy
time: "2025-01-01T12:00:00.290743046Z"
