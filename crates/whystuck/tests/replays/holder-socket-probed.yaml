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
        since: "2025-01-01T11:56:04Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops:
        /dev/loop12: >-
          /var/lib/kubelet/pods/00000018-0000-4000-8000-000000000018/volumes/kubernetes.io~csi/holder-loop/mount/guest.img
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
          - changed: "2025-01-01T11:57:52.200152326Z"
            files: []
            name: holder-socket
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: holder-socket.csi.example.com
                handle: vol-holder-socket
                written: "2025-01-01T11:57:51.948152325Z"
            strays: []
      processes: {}
      runtime:
        daemon:
          name: containerd
          pid: 80
          since: "2025-01-01T11:55:37Z"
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
      creationTimestamp: "2025-01-01T11:56:11Z"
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
      - lastHeartbeatTime: "2025-01-01T11:56:11Z"
        lastTransitionTime: "2025-01-01T11:56:11Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:56:11Z"
        lastTransitionTime: "2025-01-01T11:56:11Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:56:11Z"
        lastTransitionTime: "2025-01-01T11:56:11Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:56:11Z"
        lastTransitionTime: "2025-01-01T11:56:11Z"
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
      creationTimestamp: "2025-01-01T11:57:48Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:58:24Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: holder-socket
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-nnz5m
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-nnz5m
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:25Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:49Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:25Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:25Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:49Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://ee98f6f72405cf6207cbcda01b60ca8e640d93939e44336bf8d13980aa77d429
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:58:24Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: holder-socket
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 9
      detail: "Operation for \"{volumeName:kubernetes.io/csi/holder-socket.csi.example.com^vol-holder-socket podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 15:47:30.106876756 +0000 UTC m=+140.756885439 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/holder-socket.csi.example.com^vol-holder-socket\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = umount: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/holder-socket/mount: target is busy."
      logged:
      - 12-31 15:47:29
      - 12-31 15:49:40
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: data
      state: null
      summary: volume data can't be unmounted, since a process or a nested mount keeps it busy
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: holder-socket
time: "2025-01-01T12:00:00.033471949Z"
