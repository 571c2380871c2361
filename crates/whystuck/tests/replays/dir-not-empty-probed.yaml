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
        since: "2025-01-01T11:58:37Z"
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
          - changed: "2025-01-01T11:59:06.336163563Z"
            files:
            - stray
            name: dir-not-empty
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: dir-not-empty.csi.example.com
                handle: vol-dir-not-empty
                written: "2025-01-01T11:59:06.304943797Z"
            strays: []
      processes: {}
      runtime:
        daemon:
          name: containerd
          pid: 79
          since: "2025-01-01T11:58:33Z"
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
      creationTimestamp: "2025-01-01T11:58:39Z"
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
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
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
      creationTimestamp: "2025-01-01T11:59:05Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:09Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: dir-not-empty
      uid: 00000001-0000-4000-8000-000000000001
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
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:05Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:05Z"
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
            finishedAt: "2025-01-01T11:59:08Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: dir-not-empty
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/csi/dir-not-empty.csi.example.com^vol-dir-not-empty podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:30.965156748 +0000 UTC m=+32.219138822 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/dir-not-empty.csi.example.com^vol-dir-not-empty\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: Unmounter.TearDownAt failed to clean mount dir [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/dir-not-empty/mount]: kubernetes.io/csi: failed to remove dir [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/dir-not-empty/mount]: remove /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/dir-not-empty/mount: directory not empty"
      logged:
      - 12-31 16:18:30
      - 12-31 16:19:02
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: volume-dir-not-empty
      culprit: data
      state: null
      summary: files lie under the target of volume data, so it can't be removed
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: dir-not-empty
time: "2025-01-01T12:00:00.632398153Z"
