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
      mounts:
      - device: "7:4"
        filesystem: ext4
        id: 194
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/mount
        readOnly: false
        root: /
        shared: 72
        source: /dev/loop4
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
          - changed: "2025-01-01T11:59:11.205531065Z"
            files: []
            name: csi-voldata
            plugin: kubernetes.io~csi
            record:
              unusable: missing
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
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:03Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: csi-voldata
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: csi-voldata
        uid: 00000010-0000-4000-8000-000000000010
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
      creationTimestamp: "2025-01-01T11:59:09Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:12Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-voldata
      uid: 00000001-0000-4000-8000-000000000001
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
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:09Z"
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
            finishedAt: "2025-01-01T11:59:11Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-voldata
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 92
      detail: "\"operationExecutor.UnmountVolume failed (controllerAttachDetachEnabled true) for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : UnmountVolume.NewUnmounter failed for volume \"data\" (UniqueName: \"kub … iled for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: unmounter failed to load volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/mount]: kubernetes.io/csi: failed to open volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json]: open /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json: no such file or directory\""
      logged:
      - 12-31 16:18:32
      - 12-31 16:19:27
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-voldata-missing
      culprit: >-
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json
      state: null
      summary: >-
        the kubelet can't read
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json, so it can't ask the CSI
        driver to unmount
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: csi-voldata
time: "2025-01-01T12:00:00.622645419Z"
